"""Three replicas while their database restarts, stays down or drops them, and while one of them freezes."""

import signal

from support.cluster import message_changes, replicas
from support.harness import free_port, run, wait_until
from support.postgres import Postgres
from support.stores import create, refuse
from support.writers import Writers


def restarts_under_load_lose_and_double_nothing():
    with replicas(server.new_database()) as desks:
        with Writers(desks) as writers:
            for crash in False, True, False, True:
                writers.wait_for(300)
                server.stop(crash)
                server.start()
            writers.wait_for(300)
        assert writers.repeated, "no restart met a request"
        writers.audit(desks[0])
    print(f"4 restarts: {len(writers.answered)} answers, {len(writers.repeated)} repeated")


def killed_replicas_lose_and_double_nothing():
    with replicas(server.new_database()) as desks:
        with Writers(desks) as writers:
            for desk in desks * 2:
                writers.wait_for(150)
                desk.kill()
                desk.start()
        assert writers.repeated, "no kill met a request"
        writers.audit(desks[0])


def while_the_database_is_down_requests_get_503_and_health_holds():
    with replicas(server.new_database(), "--log-level", "debug") as desks:
        todo = create(desks[0], "/todos", {"title": "Milk"})
        requests = [
            ("GET", "/ready"),
            ("GET", "/todos"),
            ("GET", f"/todos/{todo['id']}"),
            ("POST", "/todos", {"title": "Refused"}),
        ]
        server.stop()
        try:
            for desk in desks:
                for request in requests:
                    reply = desk.call(*request)
                    assert (reply.status, reply.json["code"]) == (503, "storage_unavailable"), reply
                    assert reply.headers["Retry-After"] and server.password.encode() not in reply.body
                assert desk.call("GET", "/health").status == desk.call("GET", "/metrics").status == 200
        finally:
            server.start()
        for desk in desks:
            wait_until(
                lambda desk=desk: desk.call("POST", "/todos", {"title": "Tea"}).status == 201, "a write"
            )
            wait_until(lambda desk=desk: desk.call("GET", "/ready").status == 200, "/ready")
            desk.stop()
            assert "the store failed" in desk.log and server.password not in desk.log
        assert [todo["title"] for todo in desks[0].start().all("/todos")] == ["Milk", "Tea", "Tea", "Tea"]


def a_failed_start_gives_its_cause_and_never_the_password():
    good = server.url()
    for url, cause in (
        (good.replace(server.password, f"{server.password}x"), "password"),
        (good.replace(f":{server.port}/", f":{free_port()}/"), "refused"),
        (server.url("missing"), "does not exist"),
        (good.replace(server.password, f"%zz{server.password}"), "percent-encode"),
        (f"{good}?no_such_option=1", "URL"),
    ):
        done = refuse("--port", 0, "--store", url, saying=[cause])
        assert server.password not in done.stderr, done.stderr


def a_lost_notification_costs_only_delay():
    listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"
    with replicas(server.new_database(), count=2) as (writer, reader), message_changes(reader) as changes:
        wait_until(lambda: server.sql(f"SELECT count(*) {listeners}") == "2", "both listeners")
        reader.process.send_signal(signal.SIGSTOP)
        server.sql(f"SELECT pg_terminate_backend(pid, 5000) {listeners}")
        message = create(writer, "/messages", {"text": "Unannounced"})
        reader.process.send_signal(signal.SIGCONT)
        assert next(changes).subject == message["id"]


def a_replica_frozen_in_a_write_holds_the_others_up_only_for_a_while():
    is_in_a_write = (
        "SELECT count(*) FROM pg_stat_activity WHERE state LIKE 'idle in%' AND backend_xid IS NOT NULL"
    )
    with replicas(server.new_database(), count=2) as (frozen, other):

        def freeze():
            frozen.process.send_signal(signal.SIGCONT)
            writers.wait_for(5)
            frozen.process.send_signal(signal.SIGSTOP)
            return server.sql(is_in_a_write) == "1"

        with Writers([frozen]) as writers:
            writers.wait_for(200)
            wait_until(freeze, "a freeze inside a write")
            try:
                todo = create(other, "/todos", {"title": "Milk"})
                writers.ledger["todos"][todo["id"]] = "Milk"
            finally:
                frozen.process.send_signal(signal.SIGCONT)
            writers.wait_for(100)
        writers.audit(other)


with Postgres() as server:
    run(
        restarts_under_load_lose_and_double_nothing,
        killed_replicas_lose_and_double_nothing,
        while_the_database_is_down_requests_get_503_and_health_holds,
        a_failed_start_gives_its_cause_and_never_the_password,
        a_lost_notification_costs_only_delay,
        a_replica_frozen_in_a_write_holds_the_others_up_only_for_a_while,
    )
