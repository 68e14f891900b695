"""Stores that Frontdesk must not touch, and damage that it meets only later."""

import os
import shutil
import stat

from support.harness import BINARY, Frontdesk, run, wait_until
from support.stores import add_samples, create, export, refuse, scratch_folder, sql, store_of, succeed

PAGE = 4096
# Root may write to anything.
UNPRIVILEGED = {"user": "nobody", "group": "nogroup", "extra_groups": []} if os.geteuid() == 0 else {}


def stopped(desk):
    """Returns a store with samples in it and nobody serving it."""
    add_samples(desk)
    desk.stop()
    return store_of(desk)


def overwrite(store, offset, data):
    with open(store, "r+b") as file:
        file.seek(offset)
        file.write(data)


def assert_refused_untouched(store, *phrases, **options):
    """Neither serving nor importing may change a byte of the store, or its permissions."""
    with Frontdesk() as other:
        create(other, "/todos", {"title": "Milk"})
        data = export(store_of(other))

    def state():
        logs = [path.read_bytes() for path in store.parent.glob(f"{store.name}-wal")]
        return store.read_bytes(), store.stat().st_mode, b"".join(logs)

    before = state()
    for arguments in ["serve", "--port", 0], ["import", "-"]:
        done = refuse(*arguments, "--store", store, input=data, saying=[store.name, *phrases], **options)
        assert b"listening" not in done.stdout
        assert state() == before, f"{arguments[0]} changed the store"


def a_file_that_is_no_database():
    with scratch_folder() as folder:
        for content in b"x", b"Milk\n", b"Dear diary\n" * 1000, bytes(2 * PAGE):
            (folder / "notes.txt").write_bytes(content)
            assert_refused_untouched(folder / "notes.txt", "not a", "--store")


def another_programs_database():
    with scratch_folder() as folder:
        for number, setting in enumerate(["journal_mode=WAL", "user_version=1", "application_id=7"]):
            sql(store := folder / f"other-{number}.db", f"PRAGMA {setting}")
            sql(store, "CREATE TABLE todos (title)")
            assert_refused_untouched(store, "another program", "--store")


def a_newer_schema():
    with Frontdesk() as desk:
        sql(store := stopped(desk), "PRAGMA user_version=999")
        assert_refused_untouched(store, "newer")
        refuse("export", "--store", store, saying=["newer"])


def an_unreadable_header():
    with Frontdesk() as desk:
        overwrite(store := stopped(desk), 16, b"\xff" * 8)
        assert_refused_untouched(store, "backup")


def an_unreadable_schema():
    with Frontdesk() as desk:
        store = stopped(desk)
        overwrite(store, store.read_bytes().index(b"CREATE TABLE"), b"CREATE RUBBLE")
        assert_refused_untouched(store, "backup")


def a_store_that_was_cut_short():
    with Frontdesk() as desk:
        os.truncate(store := stopped(desk), 3 * PAGE)
        assert_refused_untouched(store, "backup")


def a_backup_put_beside_the_log_of_the_store_it_replaces():
    with Frontdesk() as desk:
        succeed("backup", "copy.db", cwd=desk.folder)
        add_samples(desk)
        desk.kill()
        shutil.copy(desk.folder / "copy.db", store_of(desk))
        assert_refused_untouched(store_of(desk), "-wal")


def an_unwritable_file_or_folder():
    with Frontdesk() as desk, scratch_folder() as public:
        store = stopped(desk)
        # The build folder may be closed to other users.
        public.chmod(0o755)
        options = UNPRIVILEGED | {"binary": shutil.copy(BINARY, public)}
        for folder_mode, file_mode in (0o777, 0o444), (0o555, 0o666):
            desk.folder.chmod(folder_mode)
            store.chmod(file_mode)
            assert_refused_untouched(store, "writ", **options)
        refuse("--port", 0, "--store", desk.folder / "new.db", saying=["new.db", "writ"], **options)


def a_store_that_is_being_served():
    with Frontdesk() as desk:
        add_samples(desk)
        (desk.folder / "alias.db").symlink_to(store_of(desk))
        for store in store_of(desk), desk.folder / "alias.db":
            assert_refused_untouched(store, "another Frontdesk")
        create(desk, "/todos", {"title": "Still served"})


def a_folder_or_a_path_to_nowhere():
    with scratch_folder() as folder:
        for store in folder, folder / "missing" / "desk.db":
            refuse("--port", 0, "--store", store, saying=[str(store)])
        assert list(folder.iterdir()) == []


def only_the_owner_may_read_a_store():
    with Frontdesk(prefix=["sh", "-c", 'umask 0 && exec "$@"', "sh"]) as desk:
        add_samples(desk)
        succeed(
            "import", "-", "--store", desk.folder / "frontdesk.db2", input=export(store_of(desk)), umask=0
        )
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in desk.folder.glob("frontdesk.db*")}
        assert "frontdesk.db-wal" in modes and set(modes.values()) == {0o600}, modes


def damage_met_later_gives_503_and_the_way_to_restore():
    with Frontdesk() as desk:
        store = stopped(desk)
        [(page,)] = sql(store, "SELECT rootpage FROM sqlite_schema WHERE name = 'todos'")
        overwrite(store, (page - 1) * PAGE, b"\xff" * PAGE)
        desk.start()
        for reply in desk.call("GET", "/todos"), desk.call("POST", "/todos", {"title": "Milk"}):
            assert (reply.status, reply.json["code"]) == (503, "storage_unavailable"), reply
            assert reply.headers["Retry-After"]
        wait_until(lambda: "restore" in desk.log.lower() and "backup" in desk.log, "the advice in the log")
        assert desk.call("GET", "/health").status == 200
        assert len(list(desk.all("/messages"))) == 2

        assert b'"type":"end"' not in refuse("export", "--store", store, saying=["damaged"]).stdout
        refuse("backup", copy := desk.folder / "copy.db", "--store", store, saying=["damaged"])
        assert not copy.exists()


run(
    a_file_that_is_no_database,
    another_programs_database,
    a_newer_schema,
    an_unreadable_header,
    an_unreadable_schema,
    a_store_that_was_cut_short,
    a_backup_put_beside_the_log_of_the_store_it_replaces,
    an_unwritable_file_or_folder,
    a_store_that_is_being_served,
    a_folder_or_a_path_to_nowhere,
    only_the_owner_may_read_a_store,
    damage_met_later_gives_503_and_the_way_to_restore,
)
