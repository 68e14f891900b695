import Domain
import FrontdeskJSON
import TestSupport
import Testing

/// `opensBefore`, `closesBefore` and `cancelBefore`. The class starts at 16:00 in UTC on 1 April, and Berlin's clocks go
/// forward on 30 March.
struct BookingRuleTests {
    let bo = "name=Bo&email=bo@example.com&joinWaitlist=true"

    @Test func daysKeepTheWallClockAndHoursDoNot() async throws {
        try await Studio.run { studio in
            let event = try await studio.addClass("opensBefore=1 week&closesBefore=72h&cancelBefore=3d")
            let expected = ["2031-03-25T17:00:00Z", "2031-03-29T16:00:00Z", "2031-03-29T17:00:00Z"]
            for reply in try await [studio.staff("GET \(event)"), studio.guest("GET /public\(event)")] {
                #expect(["opensAt", "closesAt", "cancelBy"].map { reply[$0] } == expected)
            }
            #expect(
                try await studio.staff("PATCH \(event)", "startDate=2031-04-08T18:00")["opensAt"]
                    == "2031-04-01T16:00:00Z")
            #expect(try await studio.staff("PATCH \(event)", "opensBefore=")["opensAt"] == "null")
        }
    }

    @Test(arguments: [
        "opensBefore=1h&closesBefore=60m", "opensBefore=0d", "cancelBefore=24", "closesBefore=2y",
        "opensAt=now",
    ])
    func aRuleThatMakesNoSenseIsRefused(rules: String) async throws {
        try await Studio.run { studio in
            let reply = try await studio.staff(
                "POST /events", "startDate=2031-04-01T18:00&capacity=1&\(rules)")
            #expect(reply.problem == "422 validation_failed")
            #expect(rules.hasPrefix(reply["errors.0.field"]))
        }
    }

    @Test(arguments: StoreKind.all) func guestsBookFromTheOpeningUntilTheClosing(store: StoreKind)
        async throws
    {
        try await Studio.run(on: store) { studio in
            let event = try await studio.addClass("opensBefore=7d&closesBefore=2h", capacity: 9)
            var tags: Set<String?> = []
            for (time, offset, reason) in [
                ("2031-03-25T17:00Z", -1, "not_open"), ("2031-03-25T17:00Z", 0, "null"),
                ("2031-04-01T14:00Z", -1, "null"), ("2031-04-01T14:00Z", 0, "closed"),
            ] {
                try studio.setClock(to: time, plus: .milliseconds(offset))
                let comment: Comment = "\(time) \(offset)"
                #expect(
                    try await studio.guest("GET /public/events")["0.unavailableReason"] == reason, comment)
                #expect(
                    try await tags.insert(studio.guest("GET /public\(event)").headers["etag"]).inserted,
                    comment)
                #expect(
                    try await studio.staff("GET /events/next-available")["isSelectable"] == "true", comment)
                let isOpen = reason == "null"
                for query in ["", "?seats=2"] {
                    let next = try await studio.guest(
                        "POST /public/events/next-available/bookings\(query)", bo)
                    #expect(next.status == (isOpen ? 201 : 404), comment)
                }
                let booking = try await studio.guest("POST /public\(event)/bookings", bo)
                #expect(booking["reason"] == (isOpen ? "(absent)" : reason), comment)
            }
            #expect(try await studio.staff("POST \(event)/participants", "name=Cy").status == 201)
        }
    }

    @Test(arguments: [(-1, "booked"), (0, "waiting")])
    func nobodyIsPromotedOnceItHasClosed(offset: Int, status: String) async throws {
        try await Studio.run { studio in
            let event = try await studio.addClass("closesBefore=2h", capacity: 1)
            let (seated, waiting) = try await (studio.book(event), studio.book(event, as: "Bo"))
            try studio.setClock(to: "2031-04-01T14:00Z", plus: .milliseconds(offset))
            try await studio.guest("DELETE \(seated)")
            #expect(try await studio.guest("GET \(waiting)")["status"] == status)
        }
    }

    @Test(arguments: [(-1, false), (0, false), (1, true)])
    func afterCancelByGivingUpSeatsIsLate(offset: Int, isLate: Bool) async throws {
        try await Studio.run { studio in
            let (event, other) = try await (studio.addClass("cancelBefore=3d"), studio.addClass())
            let (booking, mover) = try await (
                studio.book(event, as: "Ada", "seats=2"), studio.book(event, as: "Bo")
            )
            #expect(
                try await studio.notices().at("0.text").contains(
                    "Free cancellation until: Saturday 2031-03-29 18:00"))
            try studio.setClock(to: "2031-03-29T17:00Z", plus: .milliseconds(offset))
            #expect(try await studio.guest("GET \(booking)")["isLate"] == "\(isLate)")
            let moved = try await studio.guest("POST \(mover)/move", "eventId=\(other.suffix(36))")
            #expect(moved["code"] == (isLate ? "too_late" : "(absent)"))
            try await studio.guest("PATCH \(booking)", "seats=1")
            #expect(try await studio.notices().at("1.text").contains("late since") == isLate)
            try await studio.guest("DELETE \(booking)")
            #expect(
                try await studio.staff.all("/cancellations").each("kind")
                    == (isLate ? ["late", "late"] : ["early"]))
        }
    }

    @Test(arguments: StoreKind.all) func whoeverDidNotChooseTheSeatOrTheTimeIsNeverLate(store: StoreKind)
        async throws
    {
        try await Studio.run(on: store) { studio in
            let event = try await studio.addClass("cancelBefore=3d", capacity: 1)
            let moving = try await studio.addClass("cancelBefore=3d")
            let (seated, promoted) = try await (studio.book(event), studio.book(event, as: "Bo"))
            let earlier = try await studio.book(moving, as: "Cy")
            for start in ["19:00", "18:00"] {
                try await studio.staff("PATCH \(moving)", "startDate=2031-04-01T\(start)")
            }
            let later = try await studio.book(moving, as: "Di")
            try studio.setClock(to: "2031-03-31T12:00Z")
            try await studio.guest("DELETE \(seated)")
            for (booking, isLate) in [(promoted, false), (earlier, false), (later, true)] {
                let reply = try await studio.guest("GET \(booking)")
                #expect([reply["isLate"], reply["isMovable"]] == ["\(isLate)", "\(!isLate)"])
                #expect((reply["cancelBy"] != "null") == isLate)
            }
            // She has chosen her new seat.
            #expect(
                try await studio.guest("POST \(promoted)/move", "eventId=\(moving.suffix(36))")["isLate"]
                    == "true")
        }
    }

    @Test func aSeriesGivesEachDateItsOwnInstants() async throws {
        try await Studio.run { studio in
            let series = try await studio.staff.create(
                "/series", "startDate=2031-03-25T18:00&repeat=FREQ=WEEKLY;COUNT=2&capacity=1")
            try await studio.staff("PATCH \(series)", "cancelBefore=1d")
            #expect(
                try await studio.staff.all("/events").each("cancelBy") == [
                    "2031-03-24T17:00:00Z", "2031-03-31T16:00:00Z",
                ])
        }
    }
}
