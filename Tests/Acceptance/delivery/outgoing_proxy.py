"""A dead outgoing proxy is named as the cause, and only when it is the cause."""

from support.harness import Frontdesk, free_port, run
from support.outbox import first_outcome
from support.receiver import Receiver

CREDENTIALS = "hidden-user", "hidden-password"
VARIABLES = "http_proxy", "ALL_PROXY"
UNSET = dict.fromkeys([*VARIABLES, "all_proxy", "no_proxy", "NO_PROXY"], "")


def reasons(url, variable, **variables):
    """Why a delivery to `url` fails, and why a lookup does, while `variable` names a dead proxy."""
    proxy = f"http://{':'.join(CREDENTIALS)}@127.0.0.1:{free_port()}"
    options = "--webhook-url", url, "--geocoder", "photon", "--geocoder-url", url, "--log-level", "debug"
    with Frontdesk(*options, env=UNSET | {variable: proxy} | variables) as desk:
        lookup = desk.call("POST", "/todos", {"title": "Visit", "address": "1 Quay Street"})
        assert lookup.status == 503, lookup
        found = first_outcome(desk)["lastError"], lookup.json["detail"]
        desk.stop()
        assert not [secret for secret in CREDENTIALS if secret in "".join(found) + desk.log], found
    return found


def a_dead_proxy_is_named_without_its_credentials():
    with Receiver() as receiver:
        for variable in VARIABLES:
            found = reasons(receiver.url, variable)
            assert all("proxy" in reason for reason in found), (variable, found)
        assert not receiver.calls


def a_proxy_that_no_proxy_passes_over_is_not_blamed():
    for variable in VARIABLES:
        found = reasons(f"http://127.0.0.1:{free_port()}", variable, no_proxy="127.0.0.1")
        assert not any("proxy" in reason.lower() for reason in found), (variable, found)


run(a_dead_proxy_is_named_without_its_credentials, a_proxy_that_no_proxy_passes_over_is_not_blamed)
