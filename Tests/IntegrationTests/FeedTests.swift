import Domain
import FrontdeskService
import TestSupport
import Testing

struct FeedTests {
    @Test(arguments: StoreKind.all) func anEventIsShownUntilItEnds(store: StoreKind) async throws {
        try await TestService.run(on: store, configure: { $0.hasPublicBooking = true }) { desk in
            for (title, start, end) in [
                ("Season", "01-01T09:00", "06-01T09:00"), ("Winter", "01-02T09:00", "01-20T09:00"),
                ("Retreat", "03-03T00:00", "03-05T16:00"), ("Yesterday", "03-03T09:00", "03-04T00:00"),
                ("Night", "03-03T22:00", "03-04T02:00"), ("Morning", "03-04T00:00", ""),
                ("Tomorrow", "03-05T09:00", ""),
            ] {
                let times = "startDate=2031-\(start)Z&endDate=\(end.isEmpty ? "" : "2031-\(end)Z")"
                try await desk.call.create("/events", "title=\(title)&capacity=1&isPublic=true&\(times)")
            }
            let today = ["Season", "Retreat", "Night", "Morning"]
            let path = "/events?endsAfter=today&before=tomorrow&limit=1"
            #expect(try await desk.call.all(path).each("title") == today)
            #expect(try await desk.call.all(path + "&sort=-startDate").each("title") == today.reversed())
            for feed in ["/calendar.ics", "/public/calendar.ics"] {
                #expect(
                    try await desk.call("GET \(feed)").summaries == [
                        "Season", "Retreat", "Yesterday", "Night", "Morning", "Tomorrow",
                    ])
            }
        }
    }

    @Test func aFeedThatIsTooLargeDropsItsFarthestDates() async throws {
        try await TestService.run { desk in
            let text = String(repeating: "a", count: 16_000)
            try await desk.call.create(
                "/series",
                "title=Class&description=\(text)&startDate=2031-03-05T09:00Z&timeZone=UTC&capacity=1&repeat=daily"
            )
            for (title, day) in [
                ("Ancient", "2021-03-05"), ("Overdue", "2031-03-01"), ("Tomorrow", "2031-03-05"),
                ("Far", "2032-03-01"),
            ] {
                try await desk.call.create("/todos", "title=\(title)&dueDate=\(day)")
            }
            let feed = try await desk.call("GET /calendar.ics?types=event,todo")

            #expect(feed.summaries.filter { $0 != "Class" } == ["Overdue", "Tomorrow"])
            #expect(feed.body.contains("DTSTART:20310305T090000Z"))
            #expect((3 << 20...4 << 20).contains(feed.body.utf8.count))
        }
    }

    @Test func aFeedsTagChangesWithItsEntriesAlone() async throws {
        try await TestService.run { desk in
            func tag() async throws -> String {
                try #require(await desk.call("GET /calendar.ics").headers["etag"])
            }
            let event = try await desk.call.create("/events", "startDate=2031-03-05T09:00Z&capacity=1")
            let first = try await tag()
            try await desk.call.create("/todos", "title=A&dueDate=2031-03-05")
            desk.clock.freeze(at: .noon + .hours(48))
            #expect(try await desk.call("GET /calendar.ics", headers: ["If-None-Match": first]).status == 304)

            try await desk.call("PATCH \(event)", "title=Yoga")
            let second = try await tag()
            try await desk.call("DELETE \(event)")
            #expect(try await Set([first, second, tag()]).count == 3)
        }
    }
}
