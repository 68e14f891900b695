"""To-dos posted at a steady pace, each of which goes to a thousand subscribers."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from clients import Clients, Request, connect
from load import Round
from sides import Bench, Side, under_load
from support.words import WORDS
from workloads import NEW_TODO

SUBSCRIBERS = 1000
CHANGES_PER_SECOND = 200


def new_todo(**fields: object) -> Request:
    title = " ".join(random.choices(WORDS, k=4))
    return Request("POST", "/todos", 201, title, NEW_TODO | fields | {"title": title}, ("todo.created",))


@dataclass
class FanOut:
    clients: Clients

    def run(self, seconds: float) -> None:
        posts = [new_todo() for _ in range(round(seconds * CHANGES_PER_SECOND))]
        self.clients.turn(posts, gap=1 / CHANGES_PER_SECOND)

    def finish(self) -> Round:
        return self.clients.finish()


@contextmanager
def side(bench: Bench, is_release: bool) -> Iterator[Side]:
    with (
        bench.serve(is_release) as desk,
        connect(desk, SUBSCRIBERS) as clients,
        under_load(bench, desk, FanOut(clients)) as loaded,
    ):
        yield loaded
