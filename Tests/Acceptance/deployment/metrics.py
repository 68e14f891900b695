"""Has promtool check /metrics, and checks that the figures follow what happened."""

import subprocess

from support.harness import Frontdesk, run, wait_until


def scrape(desk):
    """The samples by name and labels, once promtool has found nothing wrong with them."""
    reply = desk.call("GET", "/metrics")
    assert reply.headers["Content-Type"].startswith("text/plain; version=0.0.4"), reply.headers
    check = subprocess.run(["promtool", "check", "metrics"], input=reply.body, capture_output=True)
    assert check.returncode == 0, (check.stdout + check.stderr).decode()
    samples = [line.rsplit(" ", 1) for line in reply.body.decode().splitlines() if not line.startswith("#")]
    assert len(dict(samples)) == len(samples), "a series appears twice"
    return {series: float(value) for series, value in samples}


def wait_for_samples(desk, expected):
    # A request may be counted just after its reply has gone out.
    wait_until(lambda: expected.items() <= scrape(desk).items(), expected, timeout=10)


def a_fresh_server_has_valid_metrics():
    with Frontdesk() as desk:
        samples = scrape(desk)
    assert samples["frontdesk_connections"] == 1
    assert samples["frontdesk_delivery_queue_depth"] == 0
    assert samples["frontdesk_log_lines_dropped_total"] == 0


def requests_are_counted_by_route():
    with Frontdesk() as desk:
        for _ in range(3):
            desk.call("GET", desk.call("POST", "/todos", {"title": "Count"}).headers["Location"])
        desk.call("POST", "/todos", {"title": ""})
        expected = {
            'frontdesk_requests_total{method="POST",route="/todos",status="201"}': 3,
            'frontdesk_requests_total{method="POST",route="/todos",status="422"}': 1,
            'frontdesk_requests_total{method="GET",route="/todos/{id}",status="200"}': 3,
            'frontdesk_request_duration_seconds_count{method="POST",route="/todos"}': 4,
        }
        wait_for_samples(desk, expected)


def what_a_client_types_never_becomes_a_label():
    with Frontdesk() as desk:
        for method, path in [("GET", "/typo%22%0A"), ("GET", "/todos/typo"), ("TYPO", "/todos")]:
            assert desk.call(method, path).status >= 400
        desk.call("GET", "/health")
        wait_for_samples(desk, {'frontdesk_requests_total{method="GET",route="/health",status="200"}': 1})
        assert not [series for series in scrape(desk) if "typo" in series.lower()]


def deliveries_are_counted_by_outcome():
    with Frontdesk("--sandbox", "--retry-schedule", "1h") as desk:
        for mode, retry in [("succeed", True), ("fail", False), ("fail", True)]:
            desk.call("PUT", "/_sandbox/sender", {"mode": mode})
            desk.call("POST", "/messages", {"text": "Count", "retry": retry})
        expected = {
            'frontdesk_delivery_attempts_total{outcome="sent"}': 1,
            'frontdesk_delivery_attempts_total{outcome="failed"}': 1,
            'frontdesk_delivery_attempts_total{outcome="retrying"}': 1,
            "frontdesk_delivery_queue_depth": 1,
        }
        wait_for_samples(desk, expected)


if __name__ == "__main__":
    run(
        a_fresh_server_has_valid_metrics,
        requests_are_counted_by_route,
        what_a_client_types_never_becomes_a_label,
        deliveries_are_counted_by_outcome,
    )
