"""A file store that the release left at a `kill -9`, with its latest writes still in the log."""

from support.harness import BINARY, Frontdesk, run
from support.release import assert_shows, released_binary
from support.stores import assert_intact, create, everything, refuse, sampled_desk, store_of
from support.writers import Writers

RELEASE = released_binary()


def crash_and_upgrade(desk):
    desk.kill()
    assert (desk.folder / "frontdesk.db-wal").stat().st_size > 0
    desk.binary = BINARY
    desk.start()


def every_resource_is_served_as_it_was():
    with sampled_desk(RELEASE) as desk:
        shown = everything(desk)
        crash_and_upgrade(desk)
        assert_shows(desk, shown)


def writes_around_the_kill_take_effect_once():
    with Frontdesk(binary=RELEASE) as desk:
        with Writers([desk]) as writers:
            writers.wait_for(300)
            crash_and_upgrade(desk)
            writers.wait_for(300)
        writers.audit(desk)
        desk.stop()
        assert_intact(store_of(desk))


def the_release_then_refuses_the_store_as_newer():
    with Frontdesk(binary=RELEASE) as desk:
        create(desk, "/todos", {"title": "Milk"})
        crash_and_upgrade(desk)
        desk.stop()
        refuse("--port", 0, "--store", store_of(desk), binary=RELEASE, saying=["newer"])


run(
    every_resource_is_served_as_it_was,
    writes_around_the_kill_take_effect_once,
    the_release_then_refuses_the_store_as_newer,
)
