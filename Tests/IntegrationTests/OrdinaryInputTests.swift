import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskService
import TestSupport
import Testing

/// What people type is read as they mean it, or refused with the cause.
struct OrdinaryInputTests {
    static let event = "startDate=2031-04-01T09:00Z&capacity=4"

    @Test(arguments: [
        ("/todos", "title=A&dueDate=tomorrow", "dueDate", "2031-03-05T00:00:00Z"),
        ("/todos", "title=A&dueDate=today&timeZone=Pacific/Kiritimati", "dueDate", "2031-03-05T00:00:00Z"),
        ("/todos", "title=A&dueDate=25.03.2041 9:30", "dueDate", "2041-03-25T08:30:00Z"),
        ("/todos", "title=A&completed=on", "completed", "true"),
        ("/todos", #"{"title":"A","completed":1}"#, "completed", "true"),
        ("/todos", "title=A&completed=No", "completed", "false"),
        ("/todos", "title=A&tags=a&tags=b c,d", "tags", #"["a","b c","d"]"#),
        (
            "/todos", "title=A&dueDate=2041-03-25&remindBefore=1w, 1 day&remindBefore=2h 5m", "remindBefore",
            #"["7d","1d","2h","5m"]"#
        ),
        ("/todos", "title=A&remindTo=Zed <zed@example.com>", "remindTo", "zed@example.com"),
        (
            "/messages", "text=A&channel=mail&to=mailto:zed@example.com&sendAt=tomorrow 6:00 PM", "sendAt",
            "2031-03-05T17:00:00Z"
        ),
        (
            "/series", "\(event)&repeat=daily&except=2 April 2031,2031-04-03 2031-04-04", "except",
            #"["2031-04-02","2031-04-03","2031-04-04"]"#
        ),
    ])
    func itIsRead(path: String, body: String, field: String, expected: String) async throws {
        try await inBerlin { desk throws in
            #expect(try await desk.call("POST \(path)", body)[field] == expected)
        }
    }

    @Test(arguments: [
        ("/events", "startDate=2041-03-05 18:00-19:15&capacity=1", "startDate", "span of time"),
        ("/events", "startDate=2041-03-05 18:00&capacity=1.000", "capacity", "a thousand"),
        ("/events", "\(event)&remindBefore=1M", "remindBefore", "minutes"),
        ("/events", "\(event)&timeZone=est", "timeZone", "America/New_York"),
        ("/events", "\(event)&isCancelled=true", "isCancelled", "/cancel"),
        ("/events", "\(event)&title=A%0AB", "title", "one line"),
        ("/todos", "title=A&isAllDay=banana", "isAllDay", "true or false"),
        ("/todos", "title=A&dueDate=2031-04-01T09:00Z&isAllDay=true", "isAllDay", "as a day"),
        ("/todos", "title=https://shop.example/p?size=2&order=5", "order", "--data-urlencode"),
        ("/todos", "title=A&remindTo=kim@gmail", "remindTo", "whole domain"),
        ("/messages", "text=https://shop.example/p?size=2&state=draft", "state", "--data-urlencode"),
        ("/events/next-available/participants", "name=A&email=a@example,com", "email", "whole domain"),
        ("/events/next-available/participants", "name=A&status=waiting", "status", "joinWaitlist"),
    ])
    func itIsRefused(path: String, body: String, field: String, words: String) async throws {
        try await inBerlin { desk in
            let refusal = try await desk.call("POST \(path)", body)
            #expect(refusal.status == 422)
            #expect(refusal.json["errors"]?.each("field") == [field])
            #expect(refusal["detail"].contains(words))
        }
    }

    @Test func aKnownNameInAQueryCountsEvenAfterAnUnderscore() async throws {
        try await TestService.run(configure: { $0.forFilling() }) { desk in
            let event = try await desk.call.create("/events", Self.event)
            try await desk.call.create(
                "\(event)/participants?_notify=false&_=1&_t=2", "name=A&email=a@example.com")
            #expect(try await desk.call("GET /messages").body == "[]")
        }
    }

    @Test func aPatchCannotChangeAReadOnlyField() async throws {
        try await TestService.run(configure: { $0.forFilling() }) { desk in
            let paths = try await desk.fill { desk.sender.set(mode: $0 ? .fail : .succeed) }
            for (kind, names) in [
                (
                    "Event",
                    "isCancelled cancelReason participantCount seatsLeft localStartDate seriesId createdAt"
                ),
                ("Participant", "status eventId waitlistPosition manageUrl"),
                ("ToDo", "nextId localDueDate url"),
                ("Series", "localStartDate updatedAt"), ("Message", "sentAt attemptCount view"),
            ] {
                let path = try #require(paths[kind]?.first)
                for name in names.split(separator: " ").map(String.init) {
                    let present = try #require(await desk.call("GET \(path)").json[name])
                    #expect(
                        try await desk.call("PATCH \(path)", #"{"\#(name)":\#(present.text)}"#).status == 200,
                        "\(name)")
                    #expect(try await desk.call("PATCH \(path)", "\(name)=77").faults == ["\(name):invalid"])
                    #expect(
                        try await desk.call("PATCH \(path)", "\(name)=77&id=\(path.suffix(36))").status
                            == 200, "\(name)")
                }
            }
        }
    }

    @Test func aFormMayRepeatAReadOnlyValue() async throws {
        try await inBerlin { desk in
            let event = try await desk.call.create("/events", Self.event)
            let unchanged = "is_cancelled=no&seatsLeft=4&cancelReason=&localStartDate=2031-04-01T09:00Z"
            #expect(try await desk.call("PATCH \(event)", unchanged).status == 200)
            #expect(
                try await desk.call("POST \(event)/preview", "isCancelled=true")["detail"].contains("/cancel")
            )
        }
    }

    @Test func isAllDayAloneCannotChangeADueDate() async throws {
        try await inBerlin { desk in
            let toDo = try await desk.call.create("/todos", "title=A&dueDate=2031-04-01")
            #expect(try await desk.call("PATCH \(toDo)", "isAllDay=true").status == 200)
            #expect(try await desk.call("PATCH \(toDo)", "isAllDay=false").faults == ["isAllDay:invalid"])
        }
    }

    @Test func anotherZoneForTheDeskGivesAnotherTagAndNoConflict() async throws {
        try await StoreKind.file.withLocation { location in
            var configuration = Configuration()
            configuration.store = location
            configuration.hasPublicBooking = true
            configuration.zones = .test(desk: "Europe/Berlin")
            var tags: [String: String] = [:]
            try await TestService.run(configuration) { desk in
                let event = try await desk.call.create("/events", "\(Self.event)&isPublic=true")
                for path in [
                    event, "/public" + event,
                    try await desk.call.create("/todos", "title=A&dueDate=2031-04-01"),
                ] {
                    tags[path] = try await desk.call("GET \(path)").headers["etag"]
                    #expect(
                        try await desk.call("GET \(path)", headers: ["If-None-Match": tags[path] ?? ""])
                            .status == 304)
                }
            }
            configuration.zones = .test(desk: "America/Los_Angeles")
            try await TestService.run(configuration) { desk throws in
                for (path, tag) in tags {
                    #expect(try await desk.call("GET \(path)", headers: ["If-None-Match": tag]).status == 200)
                }
                for (path, tag) in tags where !path.hasPrefix("/public") {
                    #expect(
                        try await desk.call("PATCH \(path)", "title=B", headers: ["If-Match": tag]).status
                            == 200)
                }
            }
        }
    }
}
