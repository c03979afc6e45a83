"""The `starpost` command. Each branch imports what it needs, because aiogram alone takes seconds to load."""

import argparse
import asyncio
import io
import logging
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import locales

if TYPE_CHECKING:
    from bot.reading.model.interface import LanguageModel
    from bot.settings import Settings

_FIRST_SAMPLE = "doomsday"


def _samples(language: str) -> dict[str, Path]:
    return {path.stem: path for path in locales.files(language, None, "samples/*.play")}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="starpost",
        description="A Telegram referee for play-by-post games. With BOT_TOKEN set (in the environment or in "
        ".env) it runs the bot; without one it plays a sample fight.",
    )
    parser.set_defaults(language=locales.LANGUAGES[0])
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    play = commands.add_parser("play", help="the rehearsal table: play scripts, or type lines")
    play.add_argument("files", nargs="*", type=Path, metavar="FILE")
    sample = commands.add_parser("sample", help="play a sample fight")
    sample.add_argument("name", nargs="?", default=_FIRST_SAMPLE, choices=_samples(locales.LANGUAGES[0]))
    explain = commands.add_parser("explain", help="play a script and show how its last post was read")
    explain.add_argument("file", type=Path, metavar="SCRIPT")
    for command in (play, sample, explain):
        command.add_argument("--language", choices=locales.LANGUAGES, default=locales.LANGUAGES[0])
    commands.add_parser("doctor", help="check the settings, Telegram and the store, and say what to mend")
    backup = commands.add_parser("backup", help="write all games to a file")
    backup.add_argument("file", type=Path)
    backup.add_argument(
        "--overwrite", action="store_true", help="replace a backup of games that the store lacks"
    )
    restore = commands.add_parser("restore", help="load games from a backup")
    restore.add_argument("file", type=Path)
    restore.add_argument("--overwrite", action="store_true", help="replace games that the store has already")
    commands.add_parser("verify", help="recompute every roll in an export").add_argument("file", type=Path)
    score = commands.add_parser("score", help="score the post reader on labelled posts")
    score.add_argument("files", nargs="+", type=Path, metavar="FILE")
    score.add_argument("--totals", action="store_true", help="print the figures without the misses")
    labels = commands.add_parser("labels", help="write the players' answers in a backup as labelled posts")
    labels.add_argument("file", type=Path, metavar="BACKUP")
    labels.add_argument("folder", type=Path, metavar="FOLDER")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    # Windows gives pipes a code page that has neither emoji nor, often, Cyrillic.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = _parser().parse_args(arguments)
    match options.command:
        case "play" | "score" | "explain":
            return _at_rehearsal_table(options)
        case "sample":
            return _play_sample(options.name, options.language)
        case "labels":
            from bot.cli import labels

            return labels.main(options.file, options.folder)
        case "verify":
            from bot.cli import verify

            return verify.main(options.file)
        case _:
            return _with_settings(options)


def _at_rehearsal_table(options: argparse.Namespace) -> int:
    from bot.settings import BadSetting

    try:
        model = _language_model()
    except BadSetting as error:
        return _fail(error)
    if options.command == "score":
        from bot.cli import score

        return score.main(options.files, totals_only=options.totals, model=model)
    if options.command == "explain":
        from bot.cli import explain

        return explain.main(options.file, options.language, model)
    from bot.cli.rehearsal.running import play

    return play(options.files, options.language, model=model)


def _language_model() -> "LanguageModel | None":
    from bot.settings import load_model_settings

    settings = load_model_settings()
    if settings.model_url is None:
        return None
    from bot.reading.model.client import ChatModel

    logging.getLogger("bot.chat.model_calls").addHandler(logging.StreamHandler())
    return ChatModel(settings)


def _play_sample(name: str, language: str) -> int:
    from bot.cli.rehearsal.running import play

    return play([_samples(language)[name]], language, then_keyboard=True)


def _with_settings(options: argparse.Namespace) -> int:
    from bot.settings import BadSetting, load_settings

    try:
        settings = load_settings()
    except BadSetting as error:
        return _fail(error)
    if options.command == "doctor":
        from bot.cli import doctor

        return doctor.main(settings)
    if options.command:
        return asyncio.run(_move_games(options, settings.redis_url, settings.data_dir))
    if settings.bot_token is None:
        from bot.render.texts import texts_for

        print(texts_for(options.language, None).label("terminal-no-token"), end="\n\n")
        return _play_sample(_FIRST_SAMPLE, options.language)
    return _serve(settings)


def _serve(settings: "Settings") -> int:
    from bot.telegram.loading import load_aiogram

    load_aiogram()
    from bot.cli.serve import run

    return run(settings)


async def _move_games(options: argparse.Namespace, redis_url: str | None, data_dir: Path) -> int:
    from bot.cli.backup import BackupError, backup, restore
    from bot.store.interface import CannotOpen, StoreAway
    from bot.store.opening import open_store

    try:
        store = await open_store(redis_url, data_dir, exclusive=options.command == "restore")
        try:
            if options.command == "backup":
                games = await backup(store, options.file, overwrite=options.overwrite)
                print(f"Games saved to {options.file}: {games}")
            else:
                print(f"Games restored: {await restore(store, options.file, overwrite=options.overwrite)}")
        finally:
            await store.close()
    except (BackupError, CannotOpen, StoreAway) as error:
        return _fail(error)
    return 0


def _fail(error: Exception) -> int:
    print(f"starpost: {error}", file=sys.stderr)
    return 1
