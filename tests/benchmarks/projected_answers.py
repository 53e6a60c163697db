"""Check the pictures of random answers to every step of many projected problems.

Run `python -m tests.benchmarks.projected_answers [SEEDS]`.
"""

import sys
from itertools import product

from fantan_edu.records.attempts import LEVELS
from tests.support.polls import TASKS, answer_at_random, check_question, questions_of

CHILDREN = 12


def main(seeds=1):
    questions = answers = failures = 0
    for name, level, seed in product(TASKS, LEVELS, range(seeds)):
        for question in questions_of(name, level, seed):
            answer_at_random(question, CHILDREN, seed + question.steps)
            questions, answers = questions + 1, answers + len(question.tallies())
            try:
                check_question(question)
            except AssertionError as fault:
                failures += 1
                print(f"{name}, level {level}, seed {seed}, step {question.steps}: {fault}")
    print(f"{answers} different answers to {questions} questions; {failures} questions failed.")
    return failures > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
