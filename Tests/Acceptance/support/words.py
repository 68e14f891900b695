"""Made-up words for titles, so that the search index has as much to hold as at a real desk."""

import random


def make_words(count: int) -> tuple[str, ...]:
    """The same on every run."""
    chance, words = random.Random(0), {}
    while len(words) < count:
        letters = ["bcdfghklmnprstvw", "aeiou"] * 4
        words["".join(map(chance.choice, letters[: chance.randint(5, 8)]))] = None
    return tuple(words)


WORDS = make_words(2000)
# There are fewer events than to-dos, and a search of either should fill a page.
EVENT_WORDS = WORDS[:200]
