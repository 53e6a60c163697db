from fantan_edu.charts.score import match_bars
from fantan_edu.course.keeping_score.tens import TEN
from tests.prose.facts import HAND, LITTLE, lesson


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
    yield f"Tap cards that make {TEN}"
