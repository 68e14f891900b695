"""A studio's term, as a sheet and as a desk that has one."""

DAYS = "Monday", "Tuesday", "Wednesday", "Thursday", "Friday"
SLOTS = (
    ("Morning flow", "07:30", "08:30", "Studio 1", "Teacher A", "Yoga"),
    ("Pilates", "09:00", "10:00", "Studio 2", "Teacher B", "Pilates"),
    ("Back care", "12:15", "13:00", "Studio 1", "Teacher C", "Health"),
    ("Vinyasa", "18:00", "19:15", "Studio 1", "Teacher A", "Yoga"),
    ("Yin and rest", "19:30", "20:45", "Studio 2", "Teacher C", "Yoga"),
)


def timetable(description=""):
    """25 weekly classes."""
    rows = [
        f"{title},{day},{start},{end},12,{room},{host},{tag},yes,yes,{description}"
        for day in DAYS
        for title, start, end, room, host, tag in SLOTS
    ]
    return "\n".join(["Class,Day,Start,End,Seats,Room,Teacher,Category,Public,Waitlist,Description", *rows])


def guest_list(count):
    rows = (f"Guest,No. {number},guest{number}@example.com,030 555 {number:04}" for number in range(count))
    return "\n".join(["First name,Last name,E-mail,Phone", *rows])


def add_course(page, title="Handstands", start="2031-03-05T17:00", **fields):
    course = {"title": title, "startDate": start, "capacity": 2, "repeat": "FREQ=WEEKLY;COUNT=4"}
    return page.call("POST", "/series", course | {"isCourse": True, "isPublic": True} | fields)["id"]
