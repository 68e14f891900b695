"""The main flow of each screen, in one Firefox, which is slow to start."""

from guests import timetable
from pages import door, events, send, term, today, todos, tokens
from support.browser import firefox
from support.harness import run


def today_and_search_work_in_firefox():
    today.today_has_the_desks_day_and_follows_it(firefox)


def events_work_in_firefox():
    events.an_event_is_created_moved_cancelled_and_deleted(firefox)


def the_door_list_works_in_firefox():
    door.guests_are_found_checked_in_and_added(firefox)


def todos_work_in_firefox():
    todos.a_todo_is_created_edited_completed_and_deleted(firefox)


def sending_works_in_firefox():
    send.an_email_is_scheduled_in_the_desks_zone(firefox)


def tokens_work_in_firefox():
    tokens.the_owner_issues_and_withdraws_a_token(firefox)


def a_term_works_in_firefox():
    term.staff_enrol_and_tick_attendance(firefox)
    term.the_week_filters_by_host_and_a_class_is_duplicated(firefox)


def the_guests_timetable_works_in_firefox():
    timetable.a_wide_screen_shows_a_week_and_any_other_on_request(firefox)
    timetable.a_class_has_an_address_and_back_closes_its_form(firefox)
    timetable.another_site_embeds_it_in_a_frame_that_fits(firefox)


if __name__ == "__main__":
    run(
        today_and_search_work_in_firefox,
        events_work_in_firefox,
        the_door_list_works_in_firefox,
        todos_work_in_firefox,
        sending_works_in_firefox,
        tokens_work_in_firefox,
        a_term_works_in_firefox,
        the_guests_timetable_works_in_firefox,
    )
