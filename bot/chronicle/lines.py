"""Journalled events in words, for reading after the game."""

import re

from markupsafe import Markup
from pydantic_core import to_json

from bot.render.texts import Texts
from engine import events
from engine.commands import companions, effects, encounters, free_rolls, packs
from engine.kit.checks import calling
from engine.model import Record

# Mentions and dates mean something only inside Telegram.
_TELEGRAM_TAG = re.compile(r"</?(?:a|tg-[a-z]+)\b[^>]*>")
_LINES_KEPT = 10_000
# The bot's questions, reminders and receipts are no part of the story.
HOUSEKEEPING = {
    event.kind
    for event in (
        events.AllDeclared,
        events.Asked,
        events.DeadlineExtended,
        events.DeadlineSet,
        events.OutageExcused,
        events.PostUnread,
        events.Prompted,
        events.QuestionDropped,
        events.Reminded,
        events.ReviewOpened,
        events.RoundKeptOpen,
        events.SimilarEntries,
        events.SpoilsOffered,
        events.StarAwaited,
        events.StarDoubted,
        events.VoiceRegained,
        calling.CheckReminder,
        calling.CheckAnswered,
        effects.EffectDefined,
        effects.UsableDefined,
        encounters.EncounterSaved,
        free_rolls.RollSaved,
        packs.EntryForgotten,
        packs.PackLoaded,
    )
}


class Lines:
    """Remembers its lines, since a campaign repeats itself and Fluent is slow."""

    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self._known: dict[bytes, Markup] = {}

    def of(self, event: Record) -> Markup:
        key = to_json(event)
        if (line := self._known.get(key)) is None:
            if len(self._known) >= _LINES_KEPT:
                self._known.clear()
            line = self._known[key] = Markup(self._worded(event))  # Texts has escaped it
        return line

    def _worded(self, event: Record) -> str:
        text = _TELEGRAM_TAG.sub("", self._texts.fact(event)).strip()
        if event["kind"] in (events.GameStarted.kind, companions.CharacterHandedOver.kind):
            # The rest of it tells players what to type.
            text = text.partition("\n")[0]
        return f"🔒 {text}" if text and event.get("audience") is not None else text
