"""Has openapi-python-client generate a client from openapi.yaml, and takes the README's tour with it."""

import importlib
import re
import subprocess
import sys
from contextlib import contextmanager
from datetime import UTC, date, datetime

from support.harness import ROOT, Frontdesk, run
from support.stores import scratch_folder

SPEC = ROOT / "openapi.yaml"
# None costs an operation or a field: a message can also be sent as JSON, and files are no models.
HARMLESS_WARNINGS = [f"Unsupported content type text/{kind}" for kind in ("plain", "csv")] + [
    f"Unsupported content_type {kind}"
    for kind in ("application/yaml", "application/vnd.sqlite3", "image/png")
]
YOGA_START = datetime(2041, 3, 4, 9, 30, tzinfo=UTC)
CHOIR_START = datetime(2041, 3, 5, 18, tzinfo=UTC)


def generate(package):
    """Returns the generator's warnings."""
    command = ["openapi-python-client", "generate", "--path", SPEC, "--meta", "none"]
    done = subprocess.run([*command, "--output-path", package], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    # Between an opening and a closing line, each has a heading, a reason and a part of the spec as JSON.
    return re.findall(r"(?m)^(?!WARNING parsing)\w.*", done.stderr)[1:-1]


def untyped_fields(value):
    """A model keeps what its class does not declare in `additional_properties`."""
    if isinstance(value, list):
        return {name for element in value for name in untyped_fields(element)}
    declared = [getattr(value, field.name) for field in getattr(value, "__attrs_attrs__", ())]
    undeclared = {f"{type(value).__name__}.{name}" for name in getattr(value, "additional_properties", ())}
    return undeclared.union(*map(untyped_fields, declared))


@contextmanager
def connected(*options):
    """Yields a function that calls an operation, like `events.list_events`, and gives its parsed reply."""

    def call(operation, *path, **arguments):
        module = importlib.import_module(f"generated.api.{operation}")
        reply = module.sync_detailed(*path, client=client, **arguments)
        assert reply.status_code < 300, reply
        assert not (lost := untyped_fields(reply.parsed)), f"{operation} loses {sorted(lost)}"
        return reply.parsed

    with Frontdesk(*options) as desk, generated.Client(desk.url, httpx_args={"trust_env": False}) as client:
        yield call


def every_operation_is_generated():
    assert not [text for text in warnings if not any(known in text for known in HARMLESS_WARNINGS)], warnings
    modules = {path.stem.replace("_", "") for path in folder.glob("generated/api/*/[!_]*.py")}
    assert modules == set(re.findall(r"operationid: (\w+)", SPEC.read_text().lower()))


def the_tour_has_typed_replies():
    with connected() as call:
        message = call("messages.create_message", body=models.NewMessage(text="The parcel has arrived"))
        assert (message.text, message.attempt_count) == ("The parcel has arrived", 0)
        assert message.state is models.MessageState.SENT and isinstance(message.sent_at, datetime)
        assert message.view.button_title is models.MessageViewButtonTitle.SEND

        todo = call(
            "to_dos.create_to_do", body=models.ToDoFields(title="Buy milk", due_date=date(2041, 3, 9))
        )
        assert (todo.due_date, todo.is_all_day) == (datetime(2041, 3, 9, tzinfo=UTC), True)

        yoga = call("events.create_event", body=models.NewEvent(YOGA_START, capacity=1, title="Yoga"))
        assert (yoga.start_date, yoga.seats_left, yoga.is_selectable) == (YOGA_START, 1, True)
        call("events.create_event", body=models.NewEvent(CHOIR_START, capacity=20, title="Choir"))

        booking = call("events.book_next_available_event", body=models.NewParticipant(name="Me"))
        assert (booking.event_id, booking.name, booking.email) == (yoga.id, "Me", None)
        assert call("events.get_event", yoga.id).unavailable_reason.value == "full"
        assert call("events.get_next_available_event").title == "Choir"
        assert call("to_dos.list_to_dos") == [todo]


def a_due_date_can_be_an_instant_a_day_or_cleared():
    with connected() as call:
        todo = call("to_dos.create_to_do", body=models.ToDoFields(title="Buy milk"))
        for sent, kept in [
            (YOGA_START, YOGA_START),
            (date(2041, 3, 9), datetime(2041, 3, 9, tzinfo=UTC)),
            (None, None),
        ]:
            assert (
                call("to_dos.update_to_do", todo.id, body=models.ToDoFields(due_date=sent)).due_date == kept
            )


def the_sandboxs_state_is_typed():
    with connected("--sandbox") as call:
        guests = [models.NewParticipant(name="Ada")]
        call("events.create_event", body=models.NewEvent(YOGA_START, capacity=3, participants=guests))
        call("messages.create_message", body=models.NewMessage(text="Hello"))
        state = call("sandbox.get_state")
        [event], [message] = state.events, state.messages
        assert (event.seats_left, event.participants[0].name, message.text) == (2, "Ada", "Hello")


def no_schema_is_a_bare_null_that_swifts_generators_would_skip():
    # A change's resource is one of three objects or null, which cannot be said in another way.
    spec = re.sub(r"(?m)^    Change:\n(     .*\n)+", "", SPEC.read_text())
    assert not (lines := re.findall(r'.*type: "null".*', spec)), lines


with scratch_folder() as folder:
    warnings = generate(folder / "generated")
    sys.path.append(str(folder))
    generated, models = importlib.import_module("generated"), importlib.import_module("generated.models")
    run(
        every_operation_is_generated,
        the_tour_has_typed_replies,
        a_due_date_can_be_an_instant_a_day_or_cleared,
        the_sandboxs_state_is_typed,
        no_schema_is_a_bare_null_that_swifts_generators_would_skip,
    )
