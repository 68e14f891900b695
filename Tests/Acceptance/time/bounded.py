"""Extreme rules stall no other write, and reminders that are far off cost nothing."""

import statistics

from support.bystanders import repeating, timed, write
from support.gauges import cpu_seconds_during
from support.harness import Frontdesk, run
from support.rows import TODO, make_id
from support.seeded import on_each_store
from support.stores import create, export_lines, store_of, succeed

RULES = [
    ("2031-01-01", "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", 422),
    ("0001-01-02", "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", 422),
    ("0001-01-02", "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29;BYDAY=MO", 201),
    ("0001-01-02", "FREQ=DAILY;COUNT=99999999999999999999", 201),
    ("0001-01-02", "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1,1;COUNT=900000000", 201),
    ("2031-01-01", "FREQ=DAILY;INTERVAL=99999999999999999999", 201),
    ("9999-01-01", "daily", 201),
    ("9999-12-31", "yearly", 201),
]


def extreme_rules_stall_no_other_write(store):
    def use(start, rule, status):
        series = desk.call("POST", "/series", {"startDate": f"{start} 18:00", "repeat": rule, "capacity": 1})
        todo = desk.call("POST", "/todos", {"title": "A", "dueDate": f"{start} 18:00", "repeat": rule})
        assert series.status == todo.status == status, (rule, series, todo)
        if status == 201:
            assert desk.call("PATCH", todo.headers["Location"], {"completed": True}).status == 200
            assert desk.call("PATCH", series.headers["Location"], {"title": "B"}).status == 200
            assert desk.call("DELETE", series.headers["Location"]).status == 204

    with store.serve("--time-zone", "Europe/Berlin") as desk, repeating(write, desk) as waits:
        slowest = max(timed(use, *case) for case in RULES * 3)
    median, worst = 1000 * statistics.median(waits), 1000 * max(waits)
    print(f"     five requests: {1000 * slowest:.0f} ms; other writes {median:.0f} ms, at worst {worst:.0f}")
    assert slowest < 2 and worst < 500


def future_reminders_cost_an_idle_server_nothing():
    def todo(number):
        stamp = {"createdAt": "2020-09-01T00:00:00Z", "updatedAt": "2020-09-01T00:00:00Z", "version": 1}
        reminding = {"dueDate": "2099-01-01T09:00:00Z", "remindBefore": ["1d"], "pendingReminders": ["1d"]}
        return {"type": "todo", "id": make_id(TODO, number), "title": "A"} | stamp | reminding

    with Frontdesk() as empty, Frontdesk() as full:
        full.stop()
        lines = b"".join(export_lines(map(todo, range(100_000))))
        succeed("import", "-", "--store", store_of(full), input=lines, timeout=60)
        full.start()
        for desk in empty, full:
            create(desk, "/todos", {"title": "A", "dueDate": "2098-01-01", "remindBefore": "1d"})
        seconds = cpu_seconds_during(full, 2)
        print(
            f"     {1000 * seconds:.1f} ms in 2 s; {full.megabytes():.1f} MB, empty {empty.megabytes():.1f}"
        )
        assert seconds < 0.01 and full.megabytes() < empty.megabytes() + 2


run(*on_each_store(extreme_rules_stall_no_other_write), future_reminders_cost_an_idle_server_nothing)
