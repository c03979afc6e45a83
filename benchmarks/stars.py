"""How long a star post takes to read: `python -m benchmarks.stars`."""

import asyncio
import random
from statistics import median
from time import process_time

from bot.chat.star_posts import story_of
from bot.cli.corpus_table import play_scene

HEROES = {"Маша": "Машу", "Артём": "Артёма", "Олег": "Олега", "Иван": "Ивана", "Анна": "Анну"}
BLOWS = ["бьёт", "с рёвом бросается на", "извернувшись, кусает", "подбирается сзади и царапает"]
ENEMIES, LENGTH, POSTS = 20, 4000, 20


def star_post(chance: random.Random) -> str:
    text = ""
    while len(text) < LENGTH:
        blow, victim = chance.choice(BLOWS), chance.choice(list(HEROES.values()))
        text += f"Крыса {chance.randint(1, ENEMIES)} {blow} {victim}, и сталь звенит в ночной тишине. "
    return text[:LENGTH]


def main() -> None:
    joins = [f"{name}: /join {name}" for name in HEROES]
    game, *_ = asyncio.run(play_scene(["ГМ: /newgame", *joins, f"ГМ: /enemy Крыса x{ENEMIES}", "ГМ: /fight"]))
    chance, spent = random.Random(1), []
    story_of(game, star_post(chance))
    for _ in range(POSTS):
        text, start = star_post(chance), process_time()
        story_of(game, text)
        spent.append(1000 * (process_time() - start))
    print(f"{LENGTH} characters, {ENEMIES} enemies: {median(spent):.0f} ms of CPU, at most {max(spent):.0f}")


if __name__ == "__main__":
    main()
