"""Kills a server under load, over and over, and audits its store. Arguments: [KILLS [SEED]]"""

import random
import sys
import time

from support.harness import Frontdesk, run
from support.stores import assert_intact, store_of
from support.writers import Writers

KILLS = int(sys.argv[1]) if len(sys.argv) > 1 else 20
SEED = int(sys.argv[2]) if len(sys.argv) > 2 else 1


def kill_at_an_answer(desk, writers, count):
    """The writer that gets the answer kills at once: the moment when a hasty reply would be a lie."""
    process, goal = desk.process, len(writers.answered) + count
    writers.after_answer = lambda: len(writers.answered) >= goal and process.kill()
    writers.wait_until(lambda: process.poll() is not None, "the kill")


def acknowledged_writes_survive_kills():
    chance = random.Random(SEED)
    with Frontdesk("--log-level", "warn") as desk:
        with Writers([desk], seed=SEED) as writers:
            for _ in range(KILLS):
                if chance.random() < 0.5:
                    kill_at_an_answer(desk, writers, chance.randint(20, 300))
                else:
                    time.sleep(chance.uniform(0, 0.3))
                assert desk.process.poll() in (None, -9), desk.log[-2000:]
                desk.kill()
                desk.start()
        assert writers.repeated, "no kill met a request"
        writers.audit(desk)
        desk.kill()
        assert_intact(store_of(desk))
    print(f"{KILLS} kills, seed {SEED}: {len(writers.answered)} answers, {len(writers.repeated)} repeated")


run(acknowledged_writes_survive_kills)
