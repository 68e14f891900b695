"""What the screens share: list states, staying live, the token, narrow windows, and text as text."""

from support.browser import Keys, chromium, expect, visit
from support.harness import run
from support.nginx import Nginx

EMPTY_TEXTS = {"Send": "No messages yet.", "To-dos": "Nothing to do.", "Events": "No events yet."}
MARKUP = "\"'><img src=x onerror=alert(1)><b>&amp;</b>"


def add_one_of_each(page, name, minute=0):
    page.call("POST", "/messages", {"text": name})
    page.call("POST", "/todos", {"title": name})
    event = {"title": name, "startDate": f"2091-01-01T09:{minute:02}Z", "capacity": 50}
    return page.call("POST", "/events", event)


def rows(page):
    return [page.screen(name).rows() for name in EMPTY_TEXTS]


def walk_through_the_states(page, part, path, empty_text, load):
    page.network({"method": "GET", "path": path, "status": 503})
    load()
    expect(lambda: len(part().alerts()), 1)
    assert empty_text not in part().text
    page.network({"method": "GET", "path": path, "hold": True})
    part().press("Retry")
    assert page.call("GET", "/_sandbox/network?pendingRequestCount=1")["pendingRequestCount"] == 1
    assert "Loading..." in part().text and empty_text not in part().text and not part().alerts()
    page.call("POST", "/_sandbox/network/release")
    part().shows(empty_text)
    assert "Loading..." not in part().text and not part().all("button", "Retry")


def every_list_has_an_error_a_loading_and_an_empty_state():
    with visit(provokes=["503"]) as page:
        for (name, empty_text), path in zip(
            EMPTY_TEXTS.items(), ["/messages", "/todos", "/events"], strict=True
        ):
            walk_through_the_states(page, lambda name=name: page.screen(name), path, empty_text, page.open)

        page.network()
        page.call("POST", "/messages", {"text": "One", "state": "draft"})
        page.call("POST", "/events", {"title": "One", "startDate": "2091-01-01T09:00Z", "capacity": 1})
        for name, summary, path, empty_text in [
            ("Send", "Attempts (0)", "/messages/*/attempts", "No delivery attempts."),
            ("Events", "Bookings (0)", "/events/*/participants", "No bookings yet."),
        ]:
            row = page.screen(name).row("One")
            walk_through_the_states(
                page, lambda r=row: r, path, empty_text, lambda r=row, s=summary: r.unfold(s)
            )


def every_list_pages_on():
    names = [f"No. {number}" for number in range(25)]
    with visit() as page:
        first, *_ = [add_one_of_each(page, name, minute) for minute, name in enumerate(names)]
        for name in names:
            page.call("POST", f"/events/{first['id']}/participants", {"name": name})
        page.open()
        newest_first = names[::-1]
        assert rows(page) == [newest_first[:20], names[:20], names[:20]]

        add_one_of_each(page, "Live one", 59)
        expect(lambda: rows(page), [["Live one", *newest_first[:20]], names[:20], names[:20]])
        for name in EMPTY_TEXTS:
            page.screen(name).press("Show more")
        expect(lambda: rows(page), [["Live one", *newest_first], [*names, "Live one"], [*names, "Live one"]])
        assert not page.all("button", "Show more")

        row = page.screen("Events").row(names[0])
        row.unfold("Bookings (25)")
        row.press("Show more")
        expect(row.rows, names)


def two_tabs_stay_in_step():
    with visit() as page:
        page.call("POST", "/events", {"title": "Yoga", "startDate": "2091-01-01T09:00Z", "capacity": 1})
        page.open()
        first = chromium().current_window_handle
        chromium().switch_to.new_window("tab")
        second = chromium().current_window_handle
        page.open()
        page.fill({"Message": "Hello"})
        page.press("Send")
        page.press("New to-do")
        page.fill({"Title": "Milk"})
        page.submit("Save")

        chromium().switch_to.window(first)
        expect(lambda: rows(page), [["Hello"], ["Milk"], ["Yoga"]])
        page.find("checkbox", "Milk").click()
        page.press("Book Yoga")
        page.fill({"Name": "Ada"})
        page.submit("Book")

        chromium().switch_to.window(second)
        page.screen("Events").row("Yoga").shows("Full")
        expect(page.find("checkbox", "Milk").element.is_selected, True)
        chromium().close()
        chromium().switch_to.window(first)


def the_page_catches_up_after_a_crash():
    with visit("--store", "desk.db", provokes=["net::ERR"]) as page:
        add_one_of_each(page, "Before")
        page.open()
        page.desk.kill()
        page.shows("Reconnecting...")
        page.desk.start()
        add_one_of_each(page, "After", 1)
        expect(lambda: rows(page), [["After", "Before"], ["Before", "After"], ["Before", "After"]])
        page.shows("Live")


def the_page_starts_afresh_when_a_restart_empties_the_store():
    with visit(provokes=["net::ERR", "404", "503"]) as page:
        add_one_of_each(page, "Before")
        page.call("PUT", "/_sandbox/sender", {"mode": "hold"})
        page.open()
        page.fill({"Message": "Held"})
        page.press("Send")
        page.screen("Send").row("Held")
        page.desk.stop()
        page.shows("Reconnecting...")
        page.desk.start()
        page.shows(*EMPTY_TEXTS.values())
        page.press("Send")
        page.screen("Send").row("Held").shows("Sent")


def the_token_is_asked_for_once():
    headers = {"Authorization": "Bearer sesame"}
    with visit("--sandbox", "--token", "sesame", provokes=["401"], headers=headers) as page:
        page.load()
        page.field("Token")
        page.type("wrong", Keys.ENTER)
        expect(page.alerts, ["That token was refused."])
        page.fill({"Token": "sesame"})
        page.submit("Continue")
        page.shows("Live", *EMPTY_TEXTS.values())

        page.open()
        add_one_of_each(page, "Secret")
        expect(lambda: rows(page), [["Secret"]] * 3)
        page.press("Forget token")
        page.field("Token")
        assert "Secret" not in page.text


def the_page_works_under_a_path_prefix():
    with visit() as page:
        upstream = f"proxy_pass {page.desk.url}/; proxy_set_header Host $http_host;"
        with Nginx(f"location /desk/ {{ {upstream} }}") as proxy:
            page.open(url=f"{proxy.url}/desk/")
            add_one_of_each(page, "Proxied")
            expect(lambda: rows(page), [["Proxied"]] * 3)
            chromium().get("about:blank")


def a_narrow_window_shows_one_screen_and_never_scrolls_sideways():
    with visit() as page:
        add_one_of_each(page, "W" * 200)
        page.open(width=360)
        for name in EMPTY_TEXTS:
            page.find("link", name).click()
            page.screen(name).row("W" * 200)
            assert len(page.all("region")) == 1
            assert chromium().execute_script("return document.documentElement.scrollWidth") <= 360


def markup_typed_into_any_field_stays_text():
    def assert_only_text(part, times):
        expect(lambda: part.text.count(MARKUP), times)
        assert chromium().execute_script("return document.querySelector('b, img[src=x]')") is None

    with visit(provokes=["422"]) as page:
        page.call("PUT", "/_sandbox/sender", {"mode": "fail", "errorText": MARKUP})
        page.open()
        page.fill({"Message": MARKUP})
        page.press("Send")
        page.unfold("Attempts (1)")
        assert_only_text(page.screen("Send"), 4)  # The error line, and the row's text, error and attempt.

        page.press("New to-do")
        page.fill(dict.fromkeys(["Title", "Description", "Location name", "Address"], MARKUP))
        page.press("Save")
        page.button("Save anyway")
        assert_only_text(page.find("paragraph"), 1)
        page.submit("Save anyway")
        assert_only_text(page.screen("To-dos"), 4)

        page.press("New event")
        page.fill({"Title": MARKUP, "Start": "030420910930A"})
        page.submit("Create")
        page.press("Select next available")
        page.fill({"Name": MARKUP, "Email (optional)": "<b>a</b>@example.com"})
        assert_only_text(page.find("form"), 1)
        page.submit("Book")
        page.unfold("Bookings (1)")
        page.shows("<b>a</b>@example.com")
        assert_only_text(page.screen("Events"), 2)


def the_policy_stops_inline_script():
    with visit() as page:
        page.open()
        script = "document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
        assert chromium().execute_script(f"{script}; return window.ran") is None
        assert "Content Security Policy" in chromium().get_log("browser")[-1]["message"]


if __name__ == "__main__":
    run(
        every_list_has_an_error_a_loading_and_an_empty_state,
        every_list_pages_on,
        two_tabs_stay_in_step,
        the_page_catches_up_after_a_crash,
        the_page_starts_afresh_when_a_restart_empties_the_store,
        the_token_is_asked_for_once,
        the_page_works_under_a_path_prefix,
        a_narrow_window_shows_one_screen_and_never_scrolls_sideways,
        markup_typed_into_any_field_stays_text,
        the_policy_stops_inline_script,
    )
