"""The code exercises of lesson 16."""

from math import hypot

from fantan_edu.exercises.checker import Exercise

check_ring_orders = Exercise(
    lambda places: 2 ** (places - 2),
    [(3,), (4,), (2,), (5,), (10,), (13,)],
    slips={
        lambda places: 2 ** (places - 1): "Is there any choice about the last card?",
        lambda places: 2**places: "Neither the first card nor the last is a choice.",
        lambda places: 2 * (places - 2): "Each choice doubles the orders. It does not add two.",
    },
    praise="How many times more orders does one more place give?",
)
check_looks_real = Exercise(
    lambda change, one, other: abs(change) > hypot(one, other),
    [
        (9, 3, 4),
        (2, 3, 4),
        (6, 3, 4),
        (4.5, 3, 4),
        (-6, 3, 4),
        (-4.5, 4, 3),
        (0.4, 0.3, 0.4),
        (8.5, 1, 8),
        (7.5, 8, 1),
    ],
    slips={
        lambda change, one, other: abs(change) > one + other: (
            "Adding the reaches is too cautious: both samples are seldom that unlucky at once."
        ),
        lambda change, one, other: change > hypot(one, other): (
            "A change downwards can be real too."
        ),
        lambda change, one, other: abs(change) > max(one, other): (
            "Luck moves both samples, so the difference reaches further than either."
        ),
    },
    praise="Try it on a row of your own results.",
)
