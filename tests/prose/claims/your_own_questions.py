from tests.prose.checking import chosen


def notebook(page):
    yield from chosen('"7H" in game.hands[0]', "Rules(start=4)", "passes=1")
