"""Start-up and play, beside the released commit: `python -m tests.benchmarks.engine`."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
RELEASED = "dabaa38"
ROUNDS = 7

START_UP = """
from time import process_time
began = process_time()
import fantan_edu
fantan_edu.Game.deal()
print((process_time() - began) * 1000)
"""
PLAY = """
from random import Random
from time import process_time
from fantan_edu import Game, Rules
rng, rules, began = Random(1), Rules(style={style!r}), process_time()
for seed in range({games}):
    game = Game.deal(4, rules, seed)
    while moves := game.legal_moves():
        game = game.play(rng.choice(moves))
print({games} / (process_time() - began))
"""
COMPUTERS = """
from random import Random
from time import process_time
from fantan_edu import Game, Rules
from fantan_edu.players import {player} as player
rng, rules, began = Random(1), Rules(style={style!r}), process_time()
for seed in range(200):
    game = Game.deal(4, rules, seed)
    while moves := game.legal_moves():
        game = game.play(player(game.view(), rng) if len(moves) > 1 else moves[0])
print(200 / (process_time() - began))
"""
MEASURES = {
    "ms to import and deal (target: under 100)": START_UP,
    "classic games a second (target: 0.5×)": PLAY.format(style="classic", games=500),
    "trumps games a second": PLAY.format(style="trumps", games=100),
    "crazy games a second": PLAY.format(style="crazy", games=100),
    **{
        f"{style} games a second by {player}": COMPUTERS.format(style=style, player=player)
        for style in ("classic", "crazy")
        for player in ("easy", "medium", "hard")
    },
}


def measure(program, folder):
    """What a program prints when it imports the package in this folder."""
    return float(subprocess.check_output([sys.executable, "-c", program], cwd=folder))


if __name__ == "__main__":
    with TemporaryDirectory() as released:
        archive = subprocess.check_output(["git", "archive", RELEASED, "fantan_edu"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", released], input=archive, check=True)
        for name, program in MEASURES.items():
            pairs = [(measure(program, ROOT), measure(program, released)) for _ in range(ROUNDS)]
            now, then = map(median, zip(*pairs, strict=True))
            print(f"{name}: {now:,.0f}, against {then:,.0f} as released: {now / then:.2f}×")
