"""Other servers on the same core: nginx with a constant, and PocketBase with the same to-dos."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from desk_seed import PAGE, DeskSeed
from load import Work
from servers import PINNED
from support.desks import USUAL
from support.harness import call, free_port, is_listening, wait_until
from support.nginx import Nginx
from support.words import WORDS
from workloads import NEW_TODO

CONSTANT = {"status": "ok"}
RECORDS = "/api/collections/todos/records"
JSON = {"Content-Type": "application/json"}
POCKETBASE_WORK = {
    "todo": Work(f"{RECORDS}/todo%011d", lambda todo: todo["id"].startswith("todo"), among=USUAL.todos),
    "page-of-todos": Work(
        f"{RECORDS}?perPage={PAGE}&skipTotal=1&page=<choice>",
        lambda page: len(page["items"]) == PAGE,
        choices=[str(number + 1) for number in range(USUAL.todos // PAGE)],
    ),
    "new-todo": Work(RECORDS, lambda todo: "id" in todo, NEW_TODO, choices=WORDS),
}


@dataclass
class Peer:
    process: subprocess.Popen
    port: int


@contextmanager
def nginx() -> Iterator[tuple[Nginx, Work]]:
    directives = f"default_type application/json; return 200 '{json.dumps(CONSTANT)}';"
    with Nginx(directives, http="keepalive_requests 1000000000;", prefix=PINNED) as server:
        yield server, Work("/", lambda reply: reply == CONSTANT)


@contextmanager
def pocketbase(seed: DeskSeed) -> Iterator[Peer]:
    """It asks for no token and keeps no request log. It does not sync each commit, which Frontdesk does."""
    port, owner = free_port(), {"identity": "owner@example.com", "password": "for-this-run-only"}
    with tempfile.TemporaryDirectory(dir=seed.folder) as folder:
        command = ["pocketbase", "--dir", f"{folder}/data", "--automigrate=false"]
        subprocess.run([*command, "superuser", "upsert", *owner.values()], check=True, capture_output=True)
        with subprocess.Popen(
            [*PINNED, *command, "serve", "--http", f"127.0.0.1:{port}"], stdout=subprocess.DEVNULL
        ) as process:
            try:
                wait_until(lambda: is_listening(port), "PocketBase")
                fill(port, owner, seed)
                yield Peer(process, port)
            finally:
                process.kill()


def fill(port: int, owner: dict[str, str], seed: DeskSeed) -> None:
    def send(method: str, path: str, body: dict, headers: dict[str, str] = JSON) -> dict:
        reply = call(port, method, path, body, headers)
        assert reply.status == 200, reply
        return reply.json

    as_owner = JSON | {
        "Authorization": send("POST", "/api/collections/_superusers/auth-with-password", owner)["token"]
    }
    send("PATCH", "/api/settings", {"logs": {"maxDays": 0}}, as_owner)
    rules = dict.fromkeys(["listRule", "viewRule", "createRule"], "")
    fields = [{"name": name, "type": "text"} for name in NEW_TODO]
    send("POST", "/api/collections", {"name": "todos", "fields": fields} | rules, as_owner)
    for number, title in enumerate(seed.contents.todo_titles):
        send("POST", RECORDS, NEW_TODO | {"id": f"todo{number:011}", "title": title})
