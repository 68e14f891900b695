"""`export` and `import`: the round trip, files as editors save them, and every way for one to be wrong."""

import contextlib
import json
import os
import pty
import subprocess

from support.harness import BINARY, Frontdesk, run
from support.stores import (
    HEADER,
    create,
    everything,
    export,
    export_lines,
    many_todos,
    refuse,
    sampled_desk,
    scratch_folder,
    store_of,
    succeed,
)
from support.writers import Writers

with sampled_desk() as original:
    SHOWN, DATA = everything(original), export(store_of(original))
LINES = DATA.splitlines(keepends=True)


def first(kind):
    """The number of the first line of a type, counting from 1."""
    return next(number for number, line in enumerate(LINES, 1) if json.loads(line).get("type") == kind)


def replaced(number, *lines):
    return b"".join([*LINES[: number - 1], *lines, *LINES[number:]])


def edited(number, **fields):
    return replaced(number, json.dumps(json.loads(LINES[number - 1]) | fields).encode() + b"\n")


@contextlib.contextmanager
def new_store():
    with scratch_folder() as folder:
        yield folder / "desk.db"


def records(data):
    """Its lines, whatever the order of their members."""
    return [json.dumps(json.loads(line), sort_keys=True) for line in data.splitlines()]


def load(store, data):
    succeed("import", "-", "--store", store, input=data)


def export_import_export_gives_the_same_bytes_and_the_same_answers():
    kinds = {json.loads(line).get("type") for line in LINES[1:]}
    assert kinds == {"message", "attempt", "todo", "event", "guest", "participant", "idempotencyKey", "end"}
    with new_store() as store:
        store.with_name("desk.jsonl").write_bytes(DATA)
        succeed("import", store.with_name("desk.jsonl"), "--store", store)
        assert export(store) == DATA
        with Frontdesk("--store", store, *original.options) as desk:
            assert everything(desk) == SHOWN
            repeat = create(desk, "/todos", {"title": "Milk"}, {"Idempotency-Key": "milk"})
            assert repeat["id"] == SHOWN["/todos"][0]["id"]


def a_file_may_be_saved_as_editors_do():
    for data in (
        b"\xef\xbb\xbf" + DATA,
        DATA.replace(b"\n", b"\r\n"),
        b"\n" + DATA.replace(b"\n", b"\n \t\r\n\n"),
        DATA.rstrip(),
        "\n".join(json.dumps(json.loads(line), sort_keys=True) for line in LINES).encode(),
    ):
        with new_store() as store:
            load(store, data)
            assert export(store) == DATA


def a_fault_is_named_by_its_line_and_nothing_is_kept():
    todo, event, participant, attempt, end = map(first, ("todo", "event", "participant", "attempt", "end"))
    faults = [
        (1, "not a Frontdesk export", b""),
        (1, "not a Frontdesk export", replaced(1)),
        (1, "not a Frontdesk export", json.dumps(HEADER, indent=2).encode()),
        (1, "newer", edited(1, version=HEADER["version"] + 1)),
        (1, "UTF-16", DATA.decode().encode("utf-16")),
        (todo, "column", replaced(todo, b'{"type":"todo",}\n')),
        (todo + 2, "column", b"\n\r\n" + replaced(todo, b"Milk\n")),
        (todo, "UTF-8", DATA.replace(b"Milk", b"Caf\xe9")),
        (todo, "object", replaced(todo, b"[]\n")),
        (todo, "1 MiB", edited(todo, description="x" * (1 << 20))),
        (todo, "type", edited(todo, type="note")),
        (todo, "title", edited(todo, title=None)),
        (todo, "title", edited(todo, title="Nul\0")),
        (todo, "colour", edited(todo, colour="red")),
        (todo, "UUID", edited(todo, id="7")),
        (todo, "createdAt", edited(todo, createdAt="2031-02-30T00:00:00Z")),
        (event, "participantCount", edited(event, participantCount=1)),
        (attempt - 1, "attempts", replaced(attempt)),
        (participant - 1, "booked seats", replaced(participant)),
        (participant, "event", edited(participant, eventId=SHOWN["/todos"][0]["id"])),
        (end - 1, "records", replaced(todo)),
        (end + 1, "records", replaced(todo, LINES[todo - 1] * 2)),
        (end + 1, "after the end", DATA + DATA),
    ]
    with new_store() as store:
        load(store, empty := b"".join(export_lines([])))
        for number, phrase, data in faults:
            refuse("import", "-", "--store", store, input=data, saying=[f"line {number}:", phrase])
            assert export(store) == empty, phrase
        refuse("import", "missing.jsonl", "--store", store, saying=["missing.jsonl"])


def a_file_that_was_cut_short_is_refused():
    ends = [offset + 1 for offset, byte in enumerate(DATA) if byte == ord("\n")]
    with new_store() as store:
        for length in [*ends[:-1], *(end - 3 for end in ends)]:
            refuse("import", "-", "--store", store, input=DATA[:length], saying=["cut short"])
        assert not list(store.parent.iterdir())


def an_import_adds_what_is_new_and_overwrites_nothing():
    with new_store() as store:
        load(store, DATA)
        load(store, DATA)
        for kind, change in (
            ("message", {"text": "Other"}),
            ("attempt", {"durationMs": 987654}),
            ("todo", {"title": "Other"}),
            ("event", {"title": "Other"}),
            ("participant", {"name": "Other"}),
            ("idempotencyKey", {"fingerprint": "0" * 64}),
        ):
            data = edited(first(kind), **change)
            refuse("import", "-", "--store", store, input=data, saying=[f"line {first(kind)}:", "different"])
        assert export(store) == DATA
        load(store, many_todos(1))
        assert set(records(export(store))[:-1]) == {*records(DATA)[:-1], records(many_todos(1))[1]}


def a_killed_import_leaves_nothing():
    with new_store() as store:
        load(store, DATA)
        with subprocess.Popen([BINARY, "import", "-", "--store", store], stdin=subprocess.PIPE) as importer:
            importer.stdin.write(many_todos(10_000)[:-100])
            importer.stdin.flush()
            assert store.with_name("desk.db-wal").stat().st_size > 1 << 20, "nothing had reached the disk"
            importer.kill()
        assert export(store) == DATA


def an_export_under_load_is_one_snapshot():
    with Frontdesk() as desk, Writers([desk]) as writers:
        writers.wait_for(500)
        promised, data = writers.ledger["participants"].copy(), export(store_of(desk))
    records = [json.loads(line) for line in data.splitlines()[1:]]
    ids = {record["id"] for record in records if "id" in record}
    assert promised.keys() <= ids
    # Keys are exported last, so without a snapshot some would name a resource that is missing.
    keyed = {record["resourceId"] for record in records if record["type"] == "idempotencyKey"}
    assert ids <= keyed <= ids | writers.deleted
    with new_store() as store:
        load(store, data)


def an_export_into_a_closed_pipe_fails():
    with new_store() as store:
        load(store, many_todos(1000))
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen([BINARY, "export", "--store", store], **pipes) as exporter:
            assert json.loads(exporter.stdout.readline()) == HEADER
            exporter.stdout.close()
            assert exporter.wait() == 1 and b"cannot write" in exporter.stderr.read()


def on_a_terminal(*arguments, **options):
    """Returns standard output, and what a terminal on standard error was sent."""
    screen, terminal = pty.openpty()
    done = subprocess.run(
        [BINARY, *arguments], stdout=subprocess.PIPE, stderr=terminal, check=True, **options
    )
    os.close(terminal)
    shown = b""
    # Linux ends a terminal's output with an error, not with an empty read.
    with open(screen, "rb", buffering=0) as file, contextlib.suppress(OSError):
        while chunk := file.read(4096):
            shown += chunk
    return done.stdout, shown.decode()


def progress_is_shown_on_a_terminal_only():
    data = many_todos(11_000)
    with new_store() as store:
        for arguments, output in (["import", "-"], b""), (["export"], data):
            written, shown = on_a_terminal(*arguments, "--store", store, input=data)
            assert records(written) == records(output)
            assert all(f" {count} records" in shown for count in (5000, 10_000, 11_000)), shown
            piped = subprocess.run([BINARY, *arguments, "--store", store], input=data, capture_output=True)
            assert b"\r" not in piped.stderr and b"5000" not in piped.stderr, piped.stderr


run(
    export_import_export_gives_the_same_bytes_and_the_same_answers,
    a_file_may_be_saved_as_editors_do,
    a_fault_is_named_by_its_line_and_nothing_is_kept,
    a_file_that_was_cut_short_is_refused,
    an_import_adds_what_is_new_and_overwrites_nothing,
    a_killed_import_leaves_nothing,
    an_export_under_load_is_one_snapshot,
    an_export_into_a_closed_pipe_fails,
    progress_is_shown_on_a_terminal_only,
)
