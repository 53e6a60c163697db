"""Changes each number of a page in turn. `python -m tests.prose.mutation` lists those missed."""

import re
from collections import Counter
from dataclasses import replace

from tests.prose.checking import NUMBER_WORD, NUMERAL, WORDS, Chosen, faults, places
from tests.prose.pages import PAGES


def another(number):
    if number.lower() in WORDS:
        return WORDS[WORDS.index(number.lower()) - 1]
    if number[-1].isdigit():
        return number[:-1] + str((int(number[-1]) + 1) % 10)
    return "2"


def is_caught(page, claims, start, end):
    text = page.text[:start] + another(page.text[start:end]) + page.text[end:]
    return any(faults(replace(page, text=text), claims))


def main():
    tally = Counter()
    for page in PAGES:
        claims, required = list(page.claims()), page.numbers()
        free = [at for c in claims if isinstance(c, Chosen) for at in places(c, page.text)]
        for number in re.finditer(f"{NUMERAL}|{NUMBER_WORD}", page.text):
            start, end = number.span()
            if not is_caught(page, claims, start, end):
                verdict = "missed"
                print(page.name, repr(page.text[:end][-40:] + page.text[end:][:20]))
            elif any(low <= start < high for low, high in free):
                verdict = "caught as a chosen number"
            else:
                verdict = "caught by a claim or an equation"
            tally["required" if number.span() in required else "other", verdict] += 1
    for (group, verdict), count in sorted(tally.items()):
        print(f"{count:5} {group} numbers {verdict}")


if __name__ == "__main__":
    main()
