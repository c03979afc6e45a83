"""A game as one viewer may see it. Renderers get these, never the game's hidden parts."""

from engine.views.cards import Card, Row, card
from engine.views.full_state import state
from engine.views.moves import awaited, guess, intent, offers, shows_offers, whole_intent
from engine.views.scenes import scene
from engine.views.sheets import Sheet, SheetHidden, figure, sheet, standing
from engine.views.viewer import TABLE, Viewer, viewer_of, visible

__all__ = [
    "TABLE",
    "Card",
    "Row",
    "Sheet",
    "SheetHidden",
    "Viewer",
    "awaited",
    "card",
    "figure",
    "guess",
    "intent",
    "offers",
    "scene",
    "sheet",
    "shows_offers",
    "standing",
    "state",
    "viewer_of",
    "visible",
    "whole_intent",
]
