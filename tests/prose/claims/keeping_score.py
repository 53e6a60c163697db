from fantan_edu.charts.score import match_bars
from tests.prose.checking import chosen
from tests.prose.facts import HAND, LITTLE, added, lesson, listed


def notebook(page):
    yield f"count {HAND} things … (lesson {lesson('little_fan_tan')} or {lesson('fan_tan')})"
    yield f"match of {page.setting(r'players=(.)')} deals. … starts with a {LITTLE.start}"
    deals = [[int(bar.get_width()) for bar in bars] for bars in match_bars(deals=4).containers]
    fox, owl, cat, frog = zip(*deals, strict=True)
    assert frog[0] == 0
    assert sum(fox) < min(sum(owl), sum(cat), sum(frog))
    (winning,) = {min(scores) for scores in deals}
    yield f"The winner of a deal scores {winning}, … less than {winning}"
    yield f"Owl won {owl.count(0)} deals and Fox only {fox.count(0)}"
    yield f"champion, with {sum(fox)} against Owl's {sum(owl)}"
    yield f"Frog was left with {max(frog)} cards in the {frog.index(max(frog)) + 1} deal"

    pad = {"Fox": (0, 5, 0), "Owl": (1, 1, 1), "Cat": (4, 0, 2)}
    assert all(deal.count(0) == 1 for deal in zip(*pad.values(), strict=True))
    champion = min(pad, key=lambda name: sum(pad[name]))
    assert 0 not in pad[champion]
    yield f"{len(pad)} players play {len(pad)} deals. … scores {winning} … at least {winning + 1}"
    yield " | ".join(f"Deal {number + 1}" for number in range(len(pad)))
    for name, scores in pad.items():
        yield " | ".join(map(str, [name, *scores, sum(scores)]))
    yield f"{champion} never wins, … total is {winning}, and everyone else has at least {len(pad)}"


def plan(page):
    most, fewer = 6, 3
    yield f"hands of {most}, {fewer} and 0 cards"
    yield f'How many more is {most} than {fewer}? … "5, {most}." {most - fewer} more'
    yield f"starting rows from {LITTLE.start}"
    steady, winner = (1, 1, 1), (0, 5, 0)
    assert sum(steady) < sum(winner)
    yield f"{added(steady)} beats {added(winner)}"

    pad = {"Fox": (0, 6, 2), "Owl": (3, 0, 4), "Cat": (2, 3, 0)}
    total = {name: sum(scores) for name, scores in pad.items()}
    champion = min(total, key=total.get)
    for name, scores in pad.items():
        yield f"{name} scored {listed(scores)}"
    yield f"{champion}, with {total[champion]}. Owl has {total['Owl']} and Fox has {total['Fox']}"
    yield f"so {champion} has {total['Fox'] - total[champion]} fewer"
    yield from chosen("The winner adds 0", "reads a bundle as four", "one square for two cards")
