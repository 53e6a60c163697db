from tests.prose.checking import chosen


def notebook(page):
    yield from chosen("results.dealt[0]", "results.left[0]", '"7H" in hands[0]')
    yield from chosen("Rules(start=4)", "passes=1", "players=5", "passes=3")
