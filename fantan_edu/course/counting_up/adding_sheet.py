"""Adding within 13, by drawing Frog's hops up."""

from random import Random

from fantan_edu.engine.chance import shuffled
from fantan_edu.practice.equations import landing_items
from fantan_edu.practice.paper import Worksheet
from fantan_edu.tutor.phrases import say

TITLE = say("Hop up to add")


def worksheet(rng: Random) -> Worksheet:
    hops = [3, 2, *shuffled(rng, (3, 4)), 5]
    return Worksheet(
        "hop",
        say("Draw Frog's hops up. Write where Frog lands. In the last row, choose how many hops."),
        landing_items(rng, hops, own_start=7),
    )
