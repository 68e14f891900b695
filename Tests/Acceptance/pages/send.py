"""The Send screen: the text box, button and error line, and the history."""

from support.browser import Keys, chromium, expect, visit
from support.harness import run
from support.nginx import Nginx, proxy_to


def composer(page):
    """The text, the button's title, whether it can be pressed, and the error."""
    screen = page.screen("Send")
    button = screen.find("button")
    return screen.field("Message").value, button.text, button.element.is_enabled(), screen.alerts()


def send(page, text):
    page.fill({"Message": text})
    page.press("Send")


def a_held_send_shows_sending_and_success_clears_the_text():
    with visit() as page:
        page.call("PUT", "/_sandbox/sender", {"mode": "hold"})
        page.open()
        assert composer(page) == ("", "Send", False, [])
        page.fill({"Message": "   "})
        assert composer(page) == ("   ", "Send", False, [])

        send(page, "Hello")
        row = page.screen("Send").row("Hello")
        row.shows("Sending")
        page.type("!", Keys.CONTROL, Keys.ENTER)
        assert composer(page) == ("Hello", "Sending...", False, [])

        page.call("POST", "/_sandbox/sender/release")
        expect(lambda: composer(page), ("", "Send", False, []))
        row.shows("Sent")
        assert len(page.call("GET", "/_sandbox/sender")["received"]) == 1


def a_failure_keeps_the_text_and_allows_another_try():
    with visit() as page:
        page.call("PUT", "/_sandbox/sender", {"mode": "fail", "errorText": "No connection"})
        page.open()
        send(page, "Helo")
        expect(lambda: composer(page), ("Helo", "Send", True, ["No connection"]))

        page.call("PUT", "/_sandbox/sender", {"mode": "hold"})
        send(page, "Hello")
        row = page.screen("Send").row("Hello")
        row.shows("Sending")
        assert composer(page) == ("Hello", "Sending...", False, [])
        row.unfold("Attempts (1)")
        expect(row.rows, ["No connection"])

        page.call("POST", "/_sandbox/sender/release")
        expect(row.rows, ["No connection", "Delivered"])
        expect(lambda: composer(page), ("", "Send", False, []))
        assert [message["text"] for message in page.call("GET", "/messages")] == ["Hello"]


def a_lost_request_keeps_the_text():
    with visit(provokes=["net::ERR"]) as page:
        page.open()
        page.network({"method": "POST", "path": "/messages", "drop": True})
        send(page, "Hello")
        error = "The server cannot be reached. Check the connection and try again."
        expect(lambda: composer(page), ("Hello", "Send", True, [error]))
        page.network()
        page.press("Send")
        expect(lambda: composer(page), ("", "Send", False, []))
        assert page.screen("Send").rows() == ["Hello"]


def a_proxys_error_with_a_body_of_null_keeps_the_text():
    with visit(provokes=["503"]) as page:
        refusal = "if ($request_method = POST) { return 503 null; }"
        with Nginx(proxy_to(f"127.0.0.1:{page.desk.port}") + refusal) as proxy:
            page.open(url=proxy.url)
            send(page, "Hello")
            expect(lambda: len(page.screen("Send").alerts()), 1)
            assert composer(page)[:3] == ("Hello", "Send", True)
            chromium().get("about:blank")


def trying_again_after_a_lost_reply_does_not_send_twice():
    with visit(provokes=["net::ERR"]) as page:
        proxy = Nginx(proxy_to(f"127.0.0.1:{page.desk.port}"))
        with proxy:
            page.open(url=proxy.url)
            page.network({"method": "POST", "path": "/messages", "hold": True, "times": 1})
            send(page, "Once")
            page.call("GET", "/_sandbox/network?pendingRequestCount=1")
        page.shows("The server cannot be reached.")
        page.call("POST", "/_sandbox/network/release")
        expect(lambda: len(page.call("GET", "/messages")), 1)
        with proxy:
            page.press("Send")
            expect(lambda: composer(page), ("", "Send", False, []))
        assert len(page.call("GET", "/messages")) == 1


def the_history_cancels_sends_and_deletes():
    with visit("--sandbox", "--retry-schedule", "1h") as page:
        page.call("PUT", "/_sandbox/sender", {"mode": "fail", "errorText": "Busy"})
        page.call("POST", "/messages", {"text": "Later"})
        page.open()
        row = page.screen("Send").row("Later")
        row.shows("Sending", "Busy", "next attempt")
        row.press("Cancel Later")
        row.shows("Draft")
        page.call("PUT", "/_sandbox/sender", {"mode": "succeed"})
        row.press("Send now Later")
        row.shows("Sent")
        row.press("Delete Later")
        page.submit("Delete")
        page.shows("No messages yet.")
        assert page.call("GET", "/messages") == []


if __name__ == "__main__":
    run(
        a_held_send_shows_sending_and_success_clears_the_text,
        a_failure_keeps_the_text_and_allows_another_try,
        a_lost_request_keeps_the_text,
        a_proxys_error_with_a_body_of_null_keeps_the_text,
        trying_again_after_a_lost_reply_does_not_send_twice,
        the_history_cancels_sends_and_deletes,
    )
