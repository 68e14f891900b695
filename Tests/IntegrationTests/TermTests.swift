import TestSupport
import Testing

/// Courses, several dates, closures, splits, clashes and figures.
struct TermTests {
    let ada = "name=Ada&email=ada@example.com"
    let bo = "name=Bo&email=bo@example.com&joinWaitlist=true"

    @Test(arguments: StoreKind.all) func aCourseIsBookedWholeAndItsWaitlistMovesAsOne(store: StoreKind)
        async throws
    {
        try await Studio.run(on: store) { studio in
            let course = try await studio.addSeries("isCourse=true&cancelBefore=40d", count: 3)
            let dates = try await studio.dates(of: course)
            #expect(
                try await studio.guest("POST /public\(dates[1])/bookings", ada).problem == "409 course_only")
            #expect(try await studio.guest("GET /public/events/next-available").status == 404)
            let first = try await studio.guest("POST /public\(course)/bookings", ada)
            let second = try await studio.guest.create("/public\(course)/bookings", bo)
            #expect(try await studio.guest("GET /public\(course)")["unavailableReason"] == "full")

            try await studio.guest("DELETE /public/bookings/\(first["bookings.2.url"].suffix(48))")
            #expect(
                try await studio.guest("GET \(second)").json["bookings"]?.each("status") == [
                    "waiting", "waiting", "waiting",
                ])
            try await studio.guest("DELETE /public/enrolments/\(first["url"].suffix(48))")
            #expect(try await studio.guest("GET \(second)")["status"] == "booked")
            #expect(try await studio.staff.all("/cancellations").each("kind") == ["early", "late", "early"])
        }
    }

    @Test func aCourseOpensAndClosesByItsFirstDateButStaffAddALatecomer() async throws {
        try await Studio.run { studio in
            let course = try await studio.addSeries("isCourse=true&opensBefore=7d", count: 3)
            #expect(try await studio.guest("POST /public\(course)/bookings", ada)["reason"] == "not_open")
            try studio.setClock(to: "2031-03-26T00:00Z")
            #expect(try await studio.guest("GET /public\(course)")["isSelectable"] == "true")
            try studio.setClock(to: "2031-04-02T00:00Z")
            #expect(try await studio.guest("POST /public\(course)/bookings", ada)["reason"] == "closed")
            #expect(
                try await studio.staff("POST \(course)/participants", ada).json["bookings"]?.elements?.count
                    == 2)
        }
    }

    @Test(arguments: StoreKind.all) func severalDatesAreBookedAllOrNone(store: StoreKind) async throws {
        try await Studio.run(on: store) { studio in
            let series = try await studio.addSeries(count: 20)
            let dates = try await studio.dates(of: series)
            try await studio.book(dates[3], as: "Bo")
            let before = try await studio.export()
            let refusal = try await studio.guest("POST /public\(series)/bookings", ada + "&count=4")
            #expect([refusal["reason"], "/events/" + refusal["eventId"]] == ["full", dates[3]])
            #expect(try await studio.guest("POST /public\(series)/bookings", ada + "&count=13").status == 422)
            #expect(try await studio.export() == before)

            let key = ["Idempotency-Key": "0123456789abcdef0123456789abcdef"]
            let replies = try await concurrently(2) { _ in
                try await studio.guest("POST /public\(series)/bookings", ada + "&count=3", headers: key).body
            }
            #expect(replies[0] == replies[1])
            #expect(try await studio.notices().elements?.count == 3)
        }
    }

    @Test(arguments: StoreKind.all) func aClosureLengthensACourseAndItsEndChangesNoBookedOne(store: StoreKind)
        async throws
    {
        try await Studio.run(on: store) { studio in
            let (course, weekly) = try await (
                studio.addSeries("isCourse=true", count: 3), studio.addSeries(count: 3)
            )
            let single = try await studio.addClass(start: "2031-04-08T10:00")
            let enrolment = try await studio.guest.create("/public\(course)/bookings", ada)
            let holiday = "from=2031-04-07&through=2031-04-13&reason=Easter"
            let preview = try await studio.staff("POST /closures/preview", holiday)
            #expect(preview.json["dates"]?.each("action") == ["cancelled", "deleted", "created"])
            #expect([preview["noticeCount"], preview["recipientCount"]] == ["2", "1"])

            let closure = try await studio.staff.create("/closures", holiday)
            #expect(try await studio.days(of: weekly) == ["04-01", "04-15"])
            #expect(try await studio.staff("GET \(single)")["isCancelled"] == "false")
            #expect(try await studio.guest("GET /public/closures")["0.reason"] == "Easter")
            #expect(
                try await studio.guest("GET \(enrolment)").json["bookings"]?.each("event.cancelReason") == [
                    "null", "Easter", "null", "null",
                ])
            #expect(
                try await studio.staff("PATCH \(studio.dates(of: weekly)[0])", "startDate=2031-04-09T10:00")
                    .status == 422)

            try await studio.staff("DELETE \(closure)")
            #expect(try await studio.days(of: weekly) == ["04-01", "04-08", "04-15"])
            #expect(try await studio.days(of: course) == ["04-01", "04-15", "04-22"])
        }
    }

    @Test(arguments: StoreKind.all, [true, false]) func aChangeFromADayLeavesEarlierDatesAndTheirGuestsAlone(
        store: StoreKind, isCourse: Bool
    ) async throws {
        try await Studio.run(on: store) { studio in
            let series = try await studio.addSeries("isCourse=\(isCourse)", count: 4)
            let dates = try await studio.dates(of: series)
            try await studio.staff.create(
                "\(series)/participants?notify=false", ada + (isCourse ? "" : "&count=4"))
            let later = try await studio.staff(
                "PATCH \(series)?from=2031-04-10", "startDate=2031-04-15T09:30")
            #expect(series.hasSuffix(later["id"]) == isCourse)

            let events = try await studio.staff.all("/events")
            #expect(events.each("id").map { "/events/\($0)" } == dates)
            #expect(
                events.each("localStartDate").map { $0.dropFirst(11).prefix(5) } == [
                    "18:00", "18:00", "09:30", "09:30",
                ])
            #expect(try await studio.notices().each("cause.type") == ["event.moved", "event.moved"])
        }
    }

    @Test func aClashNeedsTheSameHostOrPlaceAndAnOverlap() async throws {
        try await Studio.run { studio in
            let held = try await studio.addClass(
                "title=Held&host=Maya&locationName=Hall&endDate=2031-04-01T19:00")
            for (fields, count) in [
                ("startDate=2031-04-01T18:59&host=MAYA", 1),
                ("startDate=2031-04-01T17:01&locationName=hall", 1),
                ("startDate=2031-04-01T19:00&host=Maya", 0), ("startDate=2031-04-01T18:00&host=Hall", 0),
            ] {
                let reply = try await studio.staff("POST /events/validate", "capacity=1&\(fields)")
                #expect(reply.json["clashes"]?.elements?.count == count, "\(fields)")
            }
            let weekly = "capacity=1&startDate=2031-03-11T18:30&repeat=weekly&host=Maya"
            #expect(try await studio.staff("POST /series/validate", weekly)["clashes.0.title"] == "Held")
            #expect(try await studio.staff("POST \(held)/preview", "title=New")["clashes"] == "[]")
        }
    }

    @Test func aNewHostIsFoundAndToldToTheBooked() async throws {
        try await Studio.run { studio in
            let event = try await studio.addClass("host=Maya", capacity: 1)
            for name in ["Ada", "Bo"] { try await studio.book(event, as: name) }
            try await studio.staff("PATCH \(event)", "host=Noor")
            #expect(try await studio.notices().at("1.text").contains("With: Noor"))
            #expect(try await studio.notices(to: "Bo").elements?.count == 1)
            #expect(try await studio.guest("GET /public/events/filters")["hosts"] == #"["Noor"]"#)
            for (query, count) in [("host=NOOR", 1), ("q=noor", 1), ("host=Maya", 0)] {
                #expect(try await studio.guest.all("/public/events?\(query)").elements?.count == count)
            }
        }
    }

    @Test(arguments: StoreKind.all) func figuresCountSeatsAndOutliveErasure(store: StoreKind) async throws {
        try await Studio.run(on: store) { studio in
            let event = try await studio.addClass("title=Yoga&cancelBefore=90d", capacity: 5)
            try await studio.staff("POST \(studio.addClass("title=Yoga"))/cancel")
            try await studio.guest("DELETE \(studio.book(event, as: "Late"))")
            let present = try await studio.participant(studio.book(event, as: "Ada", "seats=3"))
            let absent = try await studio.participant(studio.book(event, as: "Bo", "seats=2"))
            try await studio.book(event, as: "Cy", "seats=3")
            try studio.setClock(to: "2031-04-01T16:05Z")
            try await studio.staff("PATCH \(present)", "isCheckedIn=true")
            try await studio.staff("POST \(absent)/cancel")

            let expected = """
                [{"key":"2031-04","eventCount":1,"capacity":5,"bookedCount":3,"checkedInCount":3,"waitingCount":3,\
                "lateCount":1,"noShowCount":2,"fillRate":0.6}]
                """
            #expect(try await studio.staff("GET /reports/attendance?by=month").body == expected)
            for name in ["Late", "Ada", "Bo", "Cy"] {
                try await studio.staff("DELETE \(studio.guestPath(name))")
            }
            #expect(try await studio.staff("GET /reports/attendance?by=month").body == expected)
        }
    }
}
