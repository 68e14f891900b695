import Domain
import FrontdeskJSON
import FrontdeskService
import TestSupport
import Testing

/// Moving, seating, no-shows, sending again, and writing to a class.
struct BookingActionTests {
    @Test(arguments: StoreKind.all) func aMoveKeepsTheLinkAndGivesTheOldSeatAway(store: StoreKind)
        async throws
    {
        try await Studio.run(on: store) { studio in
            let (old, new) = try await (
                studio.addClass(capacity: 1), studio.addClass("title=New", start: "2031-04-02T18:00")
            )
            for number in 1...9 { try await studio.staff("PATCH \(old)", "description=\(number)") }
            let (booking, waiting) = try await (studio.book(old), studio.book(old, as: "Bo"))
            func sequence() async throws -> Int {
                let entry = try await studio.guest("GET \(booking)/calendar.ics").body
                return try #require(entry.firstMatch(of: /SEQUENCE:(\d+)/).flatMap { Int($0.1) })
            }
            let before = try await sequence()
            for _ in 0..<2 {
                #expect(
                    try await studio.guest("POST \(booking)/move", "eventId=\(new.suffix(36))")["event.title"]
                        == "New")
            }
            #expect(try await sequence() > before)
            #expect(try await studio.guest("GET \(waiting)")["status"] == "booked")
            #expect(try await studio.notices().each("cause.type") == ["booking.confirmed", "booking.moved"])
            #expect(try await studio.notices().at("1.text").contains("2031-04-02 18:00"))
            #expect(try await studio.staff("GET /cancellations").body == "[]")
        }
    }

    @Test func aRefusedMoveChangesNothing() async throws {
        try await Studio.run { studio in
            let booking = try await studio.book(studio.addClass(), as: "Ada", "seats=2")
            try await studio.staff(
                "PATCH /settings",
                #"{"questions":[{"name":"level","label":"Level","isRequired":true,"tag":"pro"}]}"#)
            let (hidden, single) = try await (studio.addClass(), studio.addClass())
            try await studio.staff("PATCH \(hidden)", "isPublic=false")
            try await studio.staff("PATCH \(single)", "maxPartySize=1")
            let targets = try await [
                (hidden, "404 not_found"), (single, "422 validation_failed"),
                (studio.addClass(capacity: 1), "409 not_enough_seats"),
                (studio.addClass("opensBefore=1d"), "409 event_not_selectable"),
                (studio.addClass(start: "2031-03-01T18:00"), "409 event_not_selectable"),
                (studio.addClass("tags=Pro"), "422 validation_failed"),
            ]
            let before = try await studio.export()
            for (target, problem) in targets {
                #expect(
                    try await studio.guest("POST \(booking)/move", "eventId=\(target.suffix(36))").problem
                        == problem)
            }
            #expect(try await studio.export() == before)
            let answered = "eventId=\(targets[5].0.suffix(36))&answers.level=High"
            #expect(try await studio.guest("POST \(booking)/move", answered).status == 200)
        }
    }

    @Test(arguments: StoreKind.all) func theDoorSeatsTheWaitingInANoShowsPlace(store: StoreKind) async throws
    {
        try await Studio.run(on: store) { studio in
            let event = try await studio.addClass(capacity: 1)
            let absent = try await studio.participant(studio.book(event))
            let waiting = try await studio.participant(studio.book(event, as: "Bo"))
            let door = try await studio.staff.issue("checkin:write").call
            try studio.setClock(to: "2031-04-01T16:05Z")
            #expect(try await door("POST \(waiting)/seat")["reason"] == "full")
            #expect(try await door("POST \(waiting)/seat?addSeats=true")["scope"] == "events:write")
            #expect(try await door("POST \(waiting)/cancel").status == 422)
            #expect(try await door("POST \(absent)/cancel", "kind=early")["scope"] == "participants:write")
            for _ in 0..<2 {
                #expect(
                    try await door("POST \(absent)/cancel", headers: ["Idempotency-Key": "k"])["kind"]
                        == "no_show")
            }
            #expect(try await door("POST \(waiting)/seat")["status"] == "booked")
            #expect(try await studio.notices().each("cause.type") == ["booking.confirmed"])
            #expect(try await studio.staff("GET \(studio.guestPath())")["noShowCount"] == "1")
        }
    }

    @Test func anAddedSeatGoesToTheWalkInAndOutlastsAnEditOfTheSeries() async throws {
        try await Studio.run { studio in
            let series = try await studio.staff.create(
                "/series",
                "startDate=2031-04-01T18:00&repeat=FREQ=DAILY;COUNT=1&capacity=1&isPublic=true&hasWaitlist=true"
            )
            let event = try await "/events/" + studio.staff("GET /events")["0.id"]
            for name in ["Ada", "Bo"] { try await studio.book(event, as: name) }
            try await studio.staff.create(
                "\(event)/participants?walkIn=true&addSeats=true", "name=Cy&seats=2")
            #expect(try await studio.staff("PATCH \(series)", "capacity=2").status == 200)
            let reply = try await studio.staff("GET \(event)")
            #expect([reply["capacity"], reply["seatsLeft"], reply["waitingCount"]] == ["3", "0", "1"])
        }
    }

    @Test func sendingAgainSaysHowTheBookingStandsOrWhyItCannot() async throws {
        try await Studio.run { studio in
            let event = try await studio.addClass(capacity: 1)
            let nameless = try await studio.staff.create("\(event)/participants", "name=Cy")
            let waiting = try await studio.participant(studio.book(event))
            #expect(try await studio.staff("POST \(waiting)/resend").status == 202)
            #expect(try await studio.notices().each("cause.type") == ["booking.waiting", "booking.waiting"])
            #expect(try await studio.staff("POST \(nameless)/resend")["detail"].contains("no email"))
            try studio.setClock(to: "2031-04-02T00:00Z")
            #expect(try await studio.staff("POST \(waiting)/resend").problem == "409 cannot_notify")
        }
    }

    @Test(arguments: StoreKind.all) func aClassMessageGoesOnceToEachAddress(store: StoreKind) async throws {
        try await Studio.run(on: store) { studio in
            let series = try await studio.staff.create(
                "/series",
                "title=Yoga&startDate=2031-04-01T18:00&repeat=FREQ=DAILY;COUNT=3&capacity=2&isPublic=true&hasWaitlist=true"
            )
            let dates = try await studio.staff.all("/events").each("id").map { "/events/\($0)" }
            for (date, names) in zip(dates, [["Old", "Old"], ["Ada", "ADA", "Bo"], ["Ada", "Cy"]]) {
                for name in names { try await studio.book(date, as: name) }
            }
            try studio.setClock(to: "2031-04-02T00:00Z")
            #expect(
                try await studio.staff("POST \(series)/messages?dryRun=true", "includeWaiting=true")[
                    "recipientCount"] == "3")
            #expect(
                try await studio.staff("POST \(series)/messages", "title=A%0AB").json["errors"]?.each("field")
                    == ["title", "text"])
            let text = "{{booking.manageUrl}} " + String(repeating: "é", count: 2900)
            for _ in 0..<2 {
                let reply = try await studio.staff(
                    "POST \(series)/messages", "title=News&text=\(text)".replacing(" ", with: "+"),
                    headers: ["Idempotency-Key": "k"])
                #expect([reply.status, Int(reply["recipientCount"])] == [202, 2])
            }
            let sent = try await studio.staff.all("/messages?q=news")
            #expect(sent.each("to") == ["cy@example.com", "ada@example.com"])
            #expect(
                sent.each("text").allSatisfy {
                    $0.hasPrefix(text) && $0.contains("https://desk.example/book/")
                })
            #expect(
                try await studio.staff("POST \(dates[0])/messages", "text=Lost+scarf")["recipientCount"]
                    == "1")
            #expect(try await studio.notices(to: "old").at("2.title") == "Yoga")
        }
    }

    @Test func aClassMessageNeedsAWayOutAndHasALimit() async throws {
        var inMemory = Configuration()
        inMemory.store = .memory
        try await TestService.run(inMemory, hasSender: false) { desk in
            let people = (0...ClassMessage.recipientLimit).map {
                #"{"name":"A","email":"\#($0)@example.com"}"#
            }
            for (count, cause) in [(1, "Set up mail"), (people.count, "at most 2000")] {
                let list = people.prefix(count).joined(separator: ",")
                let event = try await desk.call.create(
                    "/events", #"{"startDate":"2032-01-01T00:00Z","capacity":9999,"participants":[\#(list)]}"#
                )
                #expect(try await desk.call("POST \(event)/messages", "text=Hi")["detail"].contains(cause))
            }
        }
    }

    @Test func aDryRunOfAClassMessageChecksTheTextThatItIsGiven() async throws {
        try await TestService.run { desk in
            let event = try await desk.call.create(
                "/events", #"{"startDate":"2032-01-01T00:00Z","capacity":9}"#)
            let tooLong = String(repeating: "a", count: ClassMessage.textLimit + 1)
            #expect(try await desk.call("POST \(event)/messages?dryRun=true", "title=Hi").status == 200)
            #expect(
                try await desk.call("POST \(event)/messages?dryRun=true", "text=\(tooLong)").status == 422)
        }
    }

    @Test func theDesksLinksGiveWayToALongClassMessage() async throws {
        try await Studio.run { studio in
            let link = #"{"title":"Terms","url":"https://a.example/\#(String(repeating: "a", count: 220))"}"#
            let links = Array(repeating: link, count: 5).joined(separator: ",")
            try await studio.staff("PATCH /settings", #"{"links":[\#(links)]}"#)
            let event = try await studio.addClass()
            let booking = try await studio.book(event)
            let text = String(repeating: "b", count: ClassMessage.textLimit)
            try await studio.staff("POST \(event)/messages", "text=\(text)")
            let sent = try await studio.notices().at("1.text")
            #expect(sent.contains(text) && sent.contains(booking.suffix(48)) && sent.contains("Terms"))
        }
    }
}
