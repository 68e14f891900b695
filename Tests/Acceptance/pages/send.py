"""The Send screen: the text box, button and error line, and the history."""

from support.axe import audit
from support.browser import Keys, chromium, expect, visit
from support.harness import run
from support.nginx import Nginx, proxy_to
from support.planning import arrive, choose, pick, staff, stored


def composer(page):
    """The text, the button's title, whether it can be pressed, and the error."""
    form = page.find("form", "New message")
    button = form.find("button")
    return form.field("Message").value, button.text, button.element.is_enabled(), form.alerts()


def send(page, text):
    page.fill({"Message": text})
    page.press("Send")


def a_held_send_shows_sending_and_success_clears_the_text():
    with visit() as page:
        page.call("PUT", "/_sandbox/sender", {"mode": "hold"})
        arrive(page, "send")
        assert composer(page) == ("", "Send", False, [])
        page.fill({"Message": "   "})
        assert composer(page) == ("   ", "Send", False, [])

        send(page, "Hello")
        row = page.row("Hello")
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
        arrive(page, "send")
        send(page, "Helo")
        expect(lambda: composer(page), ("Helo", "Send", True, ["No connection"]))

        page.call("PUT", "/_sandbox/sender", {"mode": "hold"})
        send(page, "Hello")
        row = page.row("Hello")
        row.shows("Sending")
        assert composer(page) == ("Hello", "Sending...", False, [])
        page.press("Hello")
        attempts = page.find("list", "Attempts")
        expect(attempts.rows, ["No connection"])

        page.call("POST", "/_sandbox/sender/release")
        expect(attempts.rows, ["No connection", "Delivered"])
        page.submit("Close")
        expect(lambda: composer(page), ("", "Send", False, []))
        assert [message["text"] for message in page.call("GET", "/messages")] == ["Hello"]


def a_lost_request_keeps_the_text():
    with visit(provokes=["net::ERR"]) as page:
        arrive(page, "send")
        page.network({"method": "POST", "path": "/messages", "drop": True})
        send(page, "Hello")
        error = "There was no answer. Check your connection, and try again."
        expect(lambda: composer(page), ("Hello", "Send", True, [error]))
        page.network()
        page.press("Send")
        expect(lambda: composer(page), ("", "Send", False, []))
        expect(page.rows, ["Hello"])


def a_proxys_error_with_a_body_of_null_keeps_the_text():
    with visit(provokes=["503"]) as page:
        refusal = "if ($request_method = POST) { return 503 null; }"
        with Nginx(proxy_to(f"127.0.0.1:{page.desk.port}") + refusal) as proxy:
            page.open(url=f"{proxy.url}/#send")
            send(page, "Hello")
            expect(lambda: len(page.alerts()), 1)
            assert composer(page)[:3] == ("Hello", "Send", True)
            chromium().get("about:blank")


def trying_again_after_a_lost_reply_does_not_send_twice():
    with visit(provokes=["net::ERR"]) as page:
        proxy = Nginx(proxy_to(f"127.0.0.1:{page.desk.port}"))
        with proxy:
            page.open(url=f"{proxy.url}/#send")
            page.network({"method": "POST", "path": "/messages", "hold": True, "times": 1})
            send(page, "Once")
            page.call("GET", "/_sandbox/network?pendingRequestCount=1")
        page.shows("There was no answer.")
        page.call("POST", "/_sandbox/network/release")
        expect(lambda: len(page.call("GET", "/messages")), 1)
        with proxy:
            page.press("Send")
            expect(lambda: composer(page), ("", "Send", False, []))
        assert len(page.call("GET", "/messages")) == 1


def the_history_cancels_sends_and_deletes():
    with visit("--sandbox", "--retry-schedule", "1h", provokes=["404"]) as page:
        page.call("PUT", "/_sandbox/sender", {"mode": "fail", "errorText": "Busy"})
        page.call("POST", "/messages", {"text": "Later"})
        arrive(page, "send")
        row = page.row("Later")
        row.shows("Sending", "Busy", "next attempt")
        row.press("Cancel Later")
        row.shows("Draft")
        page.call("PUT", "/_sandbox/sender", {"mode": "succeed"})
        row.press("Send now Later")
        row.shows("Sent")
        row.press("Later")
        page.press("Delete")
        page.shows("Delete this message?")
        page.submit("Delete")
        page.shows("No messages yet.")
        assert page.call("GET", "/messages") == []


def an_email_is_scheduled_in_the_desks_zone(using=chromium):
    with staff(provokes=["422"], using=using) as page:
        arrive(page, "send")
        choose(page, "Channel", "mail")
        page.fill({"Title (optional)": "Your bowls"})
        pick(page, "Send at (optional)", "2031-03-30T02:30")
        page.fill({"Recipient": "kim@example.com"})
        send(page, "They are ready.")
        expect(lambda: page.field("Send at (optional)").element.get_attribute("aria-invalid"), "true")
        pick(page, "Send at (optional)", "2031-03-30T03:30")
        page.press("Send")
        page.row("Your bowls").shows("Scheduled", "3:30", "kim@example.com")
        assert page.field("Message").value == ""
        assert stored(page, "/messages", "channel", "sendAt") == [("mail", "2031-03-30T01:30:00Z")]


def a_desk_with_no_zone_takes_the_browsers():
    with staff("--sandbox") as page:
        arrive(page, "send", zone="Europe/Berlin")
        pick(page, "Send at (optional)", "2031-03-30T02:30")
        send(page, "Later")
        page.shows("a time that the clocks skip")
        pick(page, "Send at (optional)", "2031-03-30T03:30")
        page.press("Send")
        expect(lambda: stored(page, "/messages", "sendAt"), [("2031-03-30T01:30:00Z",)])
        page.press("Cancel Later")
        page.press("Send now Later")
        page.row("Later").shows("Sent")


def the_server_judges_the_recipient_and_notices_can_be_hidden():
    with staff(provokes=["422"]) as page:
        guests = [{"name": "Ada", "email": "ada@example.com"}]
        page.call("POST", "/events", {"startDate": "2031-03-05T18:00", "capacity": 1, "participants": guests})
        arrive(page, "send")
        page.shows("ada@example.com · Notice")
        choose(page, "Channel", "mail")
        send(page, "Hello")
        expect(page.focus, "Recipient")
        assert page.field("Recipient").description.startswith("Recipient ")
        audit(page)
        page.type("kim@example.com", Keys.ENTER)
        page.field("Hide notices").click()
        expect(page.rows, ["Hello"])


if __name__ == "__main__":
    run(
        a_held_send_shows_sending_and_success_clears_the_text,
        a_failure_keeps_the_text_and_allows_another_try,
        a_lost_request_keeps_the_text,
        a_proxys_error_with_a_body_of_null_keeps_the_text,
        trying_again_after_a_lost_reply_does_not_send_twice,
        the_history_cancels_sends_and_deletes,
        an_email_is_scheduled_in_the_desks_zone,
        a_desk_with_no_zone_takes_the_browsers,
        the_server_judges_the_recipient_and_notices_can_be_hidden,
    )
