"""What the screens share: list states, staying live, the address, narrow windows, and text as text."""

from support.axe import audit
from support.browser import chromium, expect, visit
from support.harness import run
from support.nginx import Nginx
from support.planning import arrive, fits_a_phone, staff

MARKUP = "\"'><img src=x onerror=alert(1)><b>&amp;</b>"


def add_one_of_each(page, name):
    """Each shows on Today."""
    today = page.call("GET", "/desk")["now"][:10]
    page.call("POST", "/todos", {"title": name, "dueDate": today})
    return page.call("POST", "/events", {"title": name, "startDate": f"{today}T12:00Z", "capacity": 50})


def has_one_of_each(page, *names):
    expect(lambda: [page.section(name).rows() for name in ("Events", "Due today")], [list(names)] * 2)


def a_list_has_an_error_a_loading_and_an_empty_state():
    with staff(provokes=["503"]) as page:
        page.network({"method": "GET", "path": "/desk", "status": 503})
        page.load()
        page.shows("This could not be loaded")
        page.network({"method": "GET", "path": "/events", "status": 503})
        page.press("Try again")
        page.shows("Live")
        events = page.section("Events")
        expect(lambda: len(events.alerts()), 1)
        assert "Nothing is planned" not in page.text
        page.network({"method": "GET", "path": "/events", "hold": True})
        events.press("Try again")
        page.call("GET", "/_sandbox/network?pendingRequestCount=1")
        assert "Nothing is planned" not in page.text
        page.network()
        page.call("POST", "/_sandbox/network/release")
        page.shows("Nothing is planned or due today.")


def a_long_list_pages_on_and_keeps_its_length_and_the_focus():
    names = [f"No. {number}" for number in range(45)][::-1]
    with staff() as page:
        for name in reversed(names):
            page.call("POST", "/messages", {"text": name})
        arrive(page, "send")
        assert page.rows() == names[:20]
        page.press("Show more")
        expect(page.rows, names[:40])
        page.script("arguments[0].focus()", page.button(names[30]).element)
        page.call("POST", "/messages", {"text": "Live one"})
        expect(page.rows, ["Live one", *names[:39]])
        assert page.focus() == names[30]
        page.press("Show more")
        expect(page.rows, ["Live one", *names])
        page.lacks("Show more")


def two_tabs_stay_in_step():
    with staff() as page:
        add_one_of_each(page, "Milk")
        page.open()
        first = chromium().current_window_handle
        chromium().switch_to.new_window("tab")
        page.open()
        page.field("Milk").click()
        page.lacks("Due today")
        chromium().close()
        chromium().switch_to.window(first)
        page.lacks("Due today")


def the_page_catches_up_after_a_crash():
    with visit("--store", "desk.db", provokes=["net::ERR"]) as page:
        add_one_of_each(page, "Before")
        page.open()
        page.desk.kill()
        page.shows("Reconnecting…")
        page.desk.start()
        add_one_of_each(page, "After")
        has_one_of_each(page, "Before", "After")
        page.shows("Live")


def the_page_starts_afresh_when_a_restart_empties_the_store():
    with visit(provokes=["net::ERR", "404", "503"]) as page:
        page.call("PUT", "/_sandbox/sender", {"mode": "hold"})
        arrive(page, "send")
        page.fill({"Message": "Held"})
        page.press("Send")
        page.row("Held")
        page.desk.stop()
        page.shows("Reconnecting…")
        page.desk.start()
        page.shows("No messages yet.")
        page.press("Send")
        page.row("Held").shows("Sent")


def reload_and_back_keep_the_filter_and_the_open_item():
    with staff(provokes=["404"]) as page:
        page.call("POST", "/messages", {"text": "Sent"})
        draft = page.call("POST", "/messages", {"text": "Unsent", "state": "draft"})
        page.open()
        page.find("link", "Send").click()
        expect(page.focus, "Send")
        page.press("Drafts")
        expect(page.rows, ["Unsent"])
        page.press("Unsent")
        page.shows("No delivery attempts.")
        chromium().refresh()
        page.shows("No delivery attempts.")
        chromium().back()
        page.has_no_dialog()
        expect(page.rows, ["Unsent"])
        chromium().back()
        expect(page.rows, ["Unsent", "Sent"])

        page.call("DELETE", f"/messages/{draft['id']}")
        chromium().get(f"{page.desk.url}/#send?message={draft['id']}")
        expect(lambda: len(page.alerts()), 1)
        assert chromium().current_url.endswith("#send")


def the_page_works_under_a_path_prefix():
    with visit() as page:
        upstream = f"proxy_pass {page.desk.url}/; proxy_set_header Host $http_host;"
        with Nginx(f"location /desk/ {{ {upstream} }}") as proxy:
            page.open(url=f"{proxy.url}/desk/")
            add_one_of_each(page, "Proxied")
            has_one_of_each(page, "Proxied")
            chromium().get("about:blank")


def any_text_stays_text_and_fits_a_phone():
    text = MARKUP + "W" * 150
    with staff() as page:
        page.call("PUT", "/_sandbox/sender", {"mode": "fail", "errorText": text})
        event = add_one_of_each(page, text)
        page.call("POST", f"/events/{event['id']}/participants", {"name": text})
        message = page.call("POST", "/messages", {"text": text, "retry": False})
        arrive(page, "today", width=360)
        # A failed message shows its text and its error, and its dialog both again, with the attempt.
        for address, times in {"today": 4, "search?q=img": 6, f"send?message={message['id']}": 5}.items():
            chromium().get(f"{page.desk.url}/#{address}")
            expect(lambda: page.text.count(MARKUP), times)
            assert page.script("return document.querySelector('b, img[src=x]')") is None
            fits_a_phone(page)
            audit(page)


def the_page_runs_no_inline_script():
    with visit() as page:
        page.open()

        script = "document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
        assert page.script(f"{script}; return window.ran") is None
        assert "Content Security Policy" in chromium().get_log("browser")[-1]["message"]


if __name__ == "__main__":
    run(
        a_list_has_an_error_a_loading_and_an_empty_state,
        a_long_list_pages_on_and_keeps_its_length_and_the_focus,
        two_tabs_stay_in_step,
        the_page_catches_up_after_a_crash,
        the_page_starts_afresh_when_a_restart_empties_the_store,
        reload_and_back_keep_the_filter_and_the_open_item,
        the_page_works_under_a_path_prefix,
        any_text_stays_text_and_fits_a_phone,
        the_page_runs_no_inline_script,
    )
