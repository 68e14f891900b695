"""Memory, time and the write-ahead log as a store grows. Arguments: [ROWS]"""

import filecmp
import json
import os
import re
import subprocess
import sys
import time
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support.harness import BINARY, Frontdesk, run, wait_until
from support.rows import make_id
from support.stores import create, export, export_lines, sampled_desk, scratch_folder, sql, store_of, succeed

ROWS = int(sys.argv[1]) if len(sys.argv) > 1 else 50_000
Cost = namedtuple("Cost", "seconds cpu_seconds megabytes")

with sampled_desk() as sampled:
    SAMPLES = {}
    for sample in map(json.loads, export(store_of(sampled)).splitlines()[1:]):
        SAMPLES.setdefault(sample["type"], sample)


def key_record(number, **fields):
    return SAMPLES["idempotencyKey"] | {"key": f"key-{number:08}", "resourceId": make_id(1, number)} | fields


def records(count):
    """All kinds, in the order of an export. To-dos are shuffled in their indexes, as real ones are."""
    tenth = count // 10
    for number in reversed(range(tenth)):
        yield SAMPLES["message"] | {"id": make_id(0, number), "attemptCount": 1}
        yield SAMPLES["attempt"] | {"messageId": make_id(0, number)}
    for number in range(4 * tenth):
        rank = number * 7919 % count
        due = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(2_000_000_000 + 60 * rank))
        yield SAMPLES["todo"] | {"id": make_id(1, number), "dueDate": due, "order": rank}
    for number in range(tenth):
        yield SAMPLES["event"] | {"id": make_id(2, number), "capacity": 2, "participantCount": 2}
        for seat in 3, 4:
            ids = {"id": make_id(seat, number), "eventId": make_id(2, number)}
            yield SAMPLES["participant"] | ids | {"secret": ids["id"].replace("-", "")[:16] + "0" * 32}
    yield from map(key_record, range(tenth))


def cost_of(*arguments, **options):
    """Peak memory is read from /proc, because a child's `ru_maxrss` starts at its parent's."""
    started, peak = time.monotonic(), 0
    process = subprocess.Popen([BINARY, *arguments], stderr=subprocess.DEVNULL, **options)
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        if found := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
            peak = int(found[1]) / 1024
        time.sleep(0.005)
    _, process.returncode, usage = ended
    assert process.returncode == 0, arguments
    return Cost(time.monotonic() - started, usage.ru_utime + usage.ru_stime, peak)


def round_trip(count):
    with scratch_folder() as folder:
        with open(folder / "in.jsonl", "wb") as file:
            file.writelines(export_lines(records(count)))
        costs = {"import": cost_of("import", "in.jsonl", cwd=folder)}
        with open(folder / "out.jsonl", "wb") as file:
            costs["export"] = cost_of("export", cwd=folder, stdout=file)
        assert filecmp.cmp(folder / "in.jsonl", folder / "out.jsonl", shallow=False)
    for name, cost in costs.items():
        print("{} of {:,} rows: {:.2f} s, {:.2f} s of CPU, {:.1f} MB".format(name, count, *cost))
    return costs


def ten_times_the_rows_take_ten_times_as_long_in_under_64_megabytes():
    small, large = round_trip(ROWS // 10), round_trip(ROWS)
    for name, cost in large.items():
        assert cost.megabytes < 64, name
        # Processor time, since the clock also counts whatever else the machine does.
        assert cost.cpu_seconds < 20 * small[name].cpu_seconds, name


def log_megabytes(desk):
    return (desk.folder / "frontdesk.db-wal").stat().st_size / 2**20


def write_megabytes(desk, megabytes):
    """Returns the largest size of the log that it saw."""
    body = json.dumps({"title": "Milk", "description": "😀" * 16_384}, ensure_ascii=False).encode()

    def write(_):
        create(desk, "/todos", body)
        return log_megabytes(desk)

    with ThreadPoolExecutor(8) as pool:
        return max(pool.map(write, range(16 * megabytes)))


def the_log_stays_bounded_under_constant_writing_and_reading():
    def read(path):
        while not writing.done():
            assert desk.call("GET", path).status == 200

    with Frontdesk("--log-level", "warn") as desk, ThreadPoolExecutor(5) as pool:
        messages = [create(desk, "/messages", {"text": "Hello"}) for _ in range(50)]
        writing = pool.submit(write_megabytes, desk, 64)
        list(pool.map(read, ["/messages", f"/messages/{messages[0]['id']}"] * 2))
        print(f"64 MB written, and the log held {writing.result():.1f} MB at most")
        assert writing.result() < 32


def the_log_shrinks_again_after_a_stalled_export():
    with Frontdesk("--log-level", "warn") as desk:
        write_megabytes(desk, 1)
        with subprocess.Popen([BINARY, "export"], cwd=desk.folder, stdout=subprocess.PIPE) as exporter:
            exporter.stdout.readline()
            assert write_megabytes(desk, 34) > 34
            assert json.loads(exporter.stdout.readlines()[-1]) == {"type": "end", "count": 16}
        write_megabytes(desk, 6)
        assert log_megabytes(desk) <= 32


def expired_keys_are_swept_in_steps_between_other_writes():
    expired = [key_record(number, createdAt="2020-01-01T00:00:00Z") for number in range(20_000)]
    with scratch_folder() as folder:
        store, counts = folder / "desk.db", set()
        succeed("import", "-", "--store", store, input=b"".join(export_lines([*expired, key_record(20_000)])))

        def is_swept():
            create(desk, "/todos", {"title": "Milk"})
            counts.update(*sql(store, "SELECT count(*) FROM receipts"))
            return 1 in counts

        with Frontdesk("--store", store) as desk:
            wait_until(is_swept, "the sweep")
        assert counts - {1, 20_001}, "no write got through during the sweep"


run(
    ten_times_the_rows_take_ten_times_as_long_in_under_64_megabytes,
    the_log_stays_bounded_under_constant_writing_and_reading,
    the_log_shrinks_again_after_a_stalled_export,
    expired_keys_are_swept_in_steps_between_other_writes,
)
