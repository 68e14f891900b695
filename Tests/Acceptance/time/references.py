"""Compares Domain's zones with Python's `zoneinfo`, and its recurrence rules with `python-dateutil`.

Arguments: the number of rules (2,000), and a seed.
"""

import sys

from support.harness import run
from support.local_time import compare
from support.rule_cases import rule_cases
from support.zone_cases import zone_cases

RULES = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
SEED = int(sys.argv[2]) if len(sys.argv) > 2 else 1


def every_zone_agrees_with_zoneinfo():
    cases = zone_cases(SEED)
    compare(cases)
    print(f"{len(cases):,} questions about {len({label for label, _, _ in cases})} files")


def seeded_rules_agree_with_dateutil():
    cases = rule_cases(SEED, RULES)
    compare(cases)
    occurring = sum(bool(expected) for _, question, expected in cases if question.startswith("rule"))
    print(f"{RULES:,} rules, of which {occurring:,} occur")
    assert occurring > RULES / 2


if __name__ == "__main__":
    run(every_zone_agrees_with_zoneinfo, seeded_rules_agree_with_dateutil)
