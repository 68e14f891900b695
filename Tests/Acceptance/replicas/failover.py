"""A primary and its streaming standby: finding the one that writes, and doing without one."""

from contextlib import contextmanager

from support.changes import Stream
from support.cluster import replicas, spread
from support.harness import Frontdesk, run, wait_until
from support.postgres import Postgres
from support.standby import Standby, url_of
from support.stores import create, export, many_todos, succeed


@contextmanager
def pair():
    """Yields a primary and a standby that both have the tables, and three to-dos."""
    with Postgres() as primary:
        succeed("import", "-", "--store", primary.url(), input=many_todos(3))
        with Standby(primary) as standby:
            yield primary, standby


def set_read_only(server, value):
    server.sql(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
    server.sql("SELECT pg_reload_conf()")
    wait_until(lambda: server.sql("SHOW default_transaction_read_only") == value, "the setting to hold")


def statuses(desk, path):
    """Of enough reads at once to use every connection."""
    return set(spread([desk], 40, lambda desk, _: desk.call("GET", path).status, clients=8))


def assert_unavailable(reply):
    assert (reply.status, reply.json.get("code")) == (503, "storage_unavailable"), reply
    assert reply.headers["Retry-After"]


def first_write(desk):
    """Returns a message once the desk takes it."""

    def attempt():
        reply = desk.call("POST", "/messages", {"text": "After"}, {"Idempotency-Key": "after"})
        if reply.status == 201:
            return reply.json
        assert_unavailable(reply)

    return wait_until(attempt, "writes to resume", timeout=15)


def assert_announces(desk, stream, message):
    """A stream may end while the store is away. Then it is resumed, as a browser would."""
    stream.settimeout(10)
    if not (changes := stream.take(1)):
        with Stream(desk, stream.last_id) as resumed:
            resumed.settimeout(10)
            changes = resumed.take(1)
    assert [change.resource_id for change in changes] == [message["id"]], changes


def a_url_that_lists_the_standby_first_writes_to_the_primary():
    with pair() as (primary, standby), Frontdesk("--store", url_of(standby, primary)) as desk:
        standby.sql("SELECT pg_wal_replay_pause()")
        with Stream(desk) as stream:
            message = create(desk, "/messages", {"text": "Hello"})
            assert_announces(desk, stream, message)
        assert statuses(desk, f"/messages/{message['id']}") == statuses(desk, "/ready") == {200}
        assert primary.sql("SELECT count(*) FROM messages") == "1"


def assert_follows_a_failover(url, standby, retire_the_primary):
    """One replica writes. The other gets only reads and probes, so no failed write tells it to move."""
    with replicas(url, count=2) as desks:
        writer, reader = desks
        before = create(writer, "/messages", {"text": "Before"})
        assert all(statuses(desk, f"/messages/{before['id']}") == {200} for desk in desks)
        with Stream(writer) as writers_stream, Stream(reader) as readers_stream:
            standby.catch_up()
            retire_the_primary()
            standby.promote()
            after = first_write(writer)
            assert standby.sql("SELECT count(*) FROM messages") == "2"
            assert statuses(writer, f"/messages/{after['id']}") == {200}
            wait_until(lambda: reader.call("GET", "/ready").status == 200, "/ready", timeout=15)
            wait_until(lambda: statuses(reader, f"/messages/{after['id']}") == {200}, "reads to follow", 15)
            assert_announces(writer, writers_stream, after)
            assert_announces(reader, readers_stream, after)
        assert writer.call("GET", "/ready").status == 200


def all_follows_the_new_primary_when_the_old_one_is_gone():
    with pair() as (primary, standby):
        assert_follows_a_failover(url_of(standby, primary), standby, lambda: primary.stop(crash=True))


def all_follows_the_new_primary_when_the_old_one_turns_read_only():
    with pair() as (primary, standby):
        assert_follows_a_failover(url_of(primary, standby), standby, lambda: set_read_only(primary, "on"))


def while_the_only_server_is_read_only_writes_and_ready_get_503_and_reads_go_on():
    with Postgres() as server, Frontdesk("--store", server.url()) as desk:
        path = "/todos/" + create(desk, "/todos", {"title": "Milk"})["id"]
        with Stream(desk) as stream:
            set_read_only(server, "on")
            wait_until(lambda: desk.call("GET", "/ready").status != 200, "/ready to fail", timeout=5)
            for _ in range(3):
                assert_unavailable(desk.call("GET", "/ready"))
                assert_unavailable(desk.call("POST", "/todos", {"title": "Refused"}))
                assert statuses(desk, path) == {200}
            set_read_only(server, "off")
            wait_until(lambda: desk.call("GET", "/ready").status == 200, "/ready to recover", timeout=15)
            assert_announces(desk, stream, create(desk, "/messages", {"text": "After"}))
        assert [todo["title"] for todo in desk.all("/todos")] == ["Milk"]


def export_works_from_a_standby():
    with pair() as (primary, standby):
        assert export(standby.url()) == export(primary.url())


run(
    a_url_that_lists_the_standby_first_writes_to_the_primary,
    all_follows_the_new_primary_when_the_old_one_is_gone,
    all_follows_the_new_primary_when_the_old_one_turns_read_only,
    while_the_only_server_is_read_only_writes_and_ready_get_503_and_reads_go_on,
    export_works_from_a_standby,
)
