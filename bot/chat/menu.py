"""Which commands are listed where. The help itself stays short; these are the full lists."""

from bot.render.texts import texts_for

FOR_PLAYERS = (
    "join",
    "roll",
    "do",
    "status",
    "sheet",
    "map",
    "r",
    "odds",
    "luck",
    "away",
    "secret",
    "rules",
    "export",
    "leave",
)
FOR_GMS = (
    *(
        "enemy",
        "fight",
        "order",
        "next",
        "undo",
        "endfight",
        "set",
        "xp",
        "note",
        "deadline",
        "pause",
        "resume",
    ),
    *("pack", "library", "words", "reveal", "kick", "gm", "cogm", "endgame", "forget"),
)


def command_menu(language: str) -> list[tuple[str, str]]:
    """Telegram's command menu, which is the same for every table."""
    texts = texts_for(language, None)
    return [(name, texts.label(f"menu-{name}")) for name in ("help", *FOR_PLAYERS, "newgame", *FOR_GMS)]
