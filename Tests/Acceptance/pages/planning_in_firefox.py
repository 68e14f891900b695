"""The main flow of Events, the door list and To-dos, in one Firefox, which is slow to start."""

from pages import door, events, todos
from support.browser import firefox
from support.harness import run


def events_work_in_firefox():
    events.an_event_is_created_moved_cancelled_and_deleted(firefox)


def the_door_list_works_in_firefox():
    door.guests_are_found_checked_in_and_added(firefox)


def todos_work_in_firefox():
    todos.a_todo_is_created_edited_completed_and_deleted(firefox)


if __name__ == "__main__":
    run(events_work_in_firefox, the_door_list_works_in_firefox, todos_work_in_firefox)
