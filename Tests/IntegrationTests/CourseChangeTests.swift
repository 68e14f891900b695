import TestSupport
import Testing

/// A course of Tuesdays from 1 April that is changed more than once, or while it runs.
struct CourseChangeTests {
    @discardableResult
    func enrol(_ name: String, in course: String, _ studio: Studio) async throws -> Reply {
        try await studio.staff("POST \(course)/participants", "name=\(name)&email=\(name)@example.com")
    }

    func namesOnLastDate(of course: String, _ studio: Studio) async throws -> [String] {
        let last = try #require(try await studio.dates(of: course).last)
        var names: [String] = []
        for status in ["waiting", "booked"] {
            names += try await studio.staff.all("\(last)/participants?status=\(status)").each("name").map {
                "\($0) \(status)"
            }
        }
        return names
    }

    @Test(arguments: StoreKind.all) func eachEditReachesAllItsDatesButOneChangedByHand(store: StoreKind)
        async throws
    {
        try await Studio.run(on: store) { studio in
            let course = try await studio.addSeries("isCourse=true&host=A", count: 4)
            func hosts(after request: String, _ patch: String) async throws -> String {
                try await studio.staff("PATCH \(request)", patch)
                return try await studio.staff.all("/events").each("host").joined()
            }
            #expect(try await hosts(after: course + "?from=2031-04-22", "host=B") == "AAAB")
            #expect(try await hosts(after: course, "title=Clay") == "AAAB")
            #expect(try await hosts(after: course + "?from=2031-04-08", "host=C") == "ACCC")
            #expect(try await hosts(after: course, "host=C") == "CCCC")
            #expect(try await hosts(after: studio.dates(of: course)[1], "host=X") == "CXCC")
            #expect(try await hosts(after: course + "?from=2031-04-15", "host=D") == "CXDD")
            #expect(try await hosts(after: course, "host=E") == "EXEE")
        }
    }

    @Test func aDateThatIsCancelledAfterwardsIsMadeUpForWhoIsEnrolledNow() async throws {
        try await Studio.run { studio in
            let course = try await studio.addSeries("isCourse=true", count: 3)
            let ada = try await enrol("Ada", in: course, studio)
            try studio.setClock(to: "2031-04-02T00:00Z")
            try await studio.guest("DELETE /public/enrolments/\(ada["manageUrl"].suffix(48))")
            try await enrol("Bo", in: course, studio)
            try await studio.staff("POST \(studio.dates(of: course)[0])/cancel")
            #expect(try await studio.days(of: course).last == "04-22")
            #expect(try await namesOnLastDate(of: course, studio) == ["Bo booked"])
        }
    }

    @Test(arguments: [false, true]) func aLongerCourseKeepsWhoHasGivenUpItsLastDate(isSeatTaken: Bool)
        async throws
    {
        try await Studio.run { studio in
            let course = try await studio.addSeries("isCourse=true", count: 2)
            let ada = try await enrol("Ada", in: course, studio)
            try await studio.guest("DELETE /public/bookings/\(ada["bookings.1.manageUrl"].suffix(48))")
            if isSeatTaken {
                try await studio.staff.create("\(course)/participants", "name=Bo&from=2031-04-08T00:00")
            }
            try await studio.staff("PATCH \(course)", "repeat=FREQ=WEEKLY;COUNT=3")
            #expect(
                try await namesOnLastDate(of: course, studio)
                    == (isSeatTaken ? ["Ada waiting", "Bo booked"] : ["Ada booked"]))
        }
    }

    @Test func aNewDatePassesOneThatWasPostponedAndItsClashIsForeseen() async throws {
        try await Studio.run { studio in
            let course = try await studio.addSeries("isCourse=true&host=A", count: 3)
            let dates = try await studio.dates(of: course)
            try await studio.staff("PATCH \(dates[0])", "startDate=2031-04-22T18:00")
            try await studio.addClass("host=A&title=Fair", start: "2031-04-29T18:00")
            let holiday = "from=2031-04-08&through=2031-04-08&reason=Easter"
            #expect(try await studio.staff("POST /closures/preview", holiday)["clashes.0.title"] == "Fair")
            #expect(
                try await studio.staff("POST \(dates[1])/preview", "cancel=true")["clashes.0.title"] == "Fair"
            )
            try await studio.staff.create("/closures", holiday)
            #expect(try await studio.days(of: course) == ["04-15", "04-22", "04-29"])
        }
    }

    @Test(arguments: [1, 3]) func deletingADateThatHasTakenPlaceMakesNoNewOne(count: Int) async throws {
        try await Studio.run { studio in
            let course = try await studio.addSeries("isCourse=true", count: count)
            try await enrol("Ada", in: course, studio)
            let dates = try await studio.dates(of: course)
            try studio.setClock(to: "2031-04-02T00:00Z")
            #expect(try await studio.staff("DELETE \(dates[0])?force=true").status == 204)
            #expect(try await studio.dates(of: course) == Array(dates.dropFirst()))
        }
    }

    @Test(arguments: StoreKind.all, [true, false]) func aLateCancellationOutlastsTheLossOfItsDate(
        store: StoreKind, isClosure: Bool
    ) async throws {
        try await Studio.run(on: store) { studio in
            let series = try await studio.addSeries("cancelBefore=40d", count: 2)
            try await studio.guest("DELETE \(studio.book(studio.dates(of: series)[0]))")
            if isClosure {
                try await studio.staff.create("/closures", "from=2031-04-01&through=2031-04-30&reason=Works")
            } else {
                try await studio.staff("DELETE \(series)")
            }
            #expect(try await studio.staff("GET \(studio.guestPath())")["lateCount"] == "1")
            #expect(try await studio.staff.all("/events").each("isCancelled") == ["true"])
        }
    }

    @Test(arguments: [false, true]) func anEndAloneIsThatOfTheFirstDateThatChanges(isCourse: Bool)
        async throws
    {
        try await Studio.run { studio in
            let series = try await studio.staff.create(
                "/series",
                "startDate=2031-04-01T18:00&endDate=2031-04-01T19:00&timeZone=UTC&capacity=9&isCourse=\(isCourse)&repeat=FREQ=WEEKLY;COUNT=3"
            )
            try await studio.staff("PATCH \(series)?from=2031-04-08", "endDate=2031-04-08T19:30")
            #expect(
                try await studio.staff.all("/events").each("endDate") == [
                    "2031-04-01T19:00:00Z", "2031-04-08T19:30:00Z", "2031-04-15T19:30:00Z",
                ])
        }
    }

    @Test func aSeriesOnTheLastOfTheMonthTakesANewDay() async throws {
        try await Studio.run { studio in
            let series = try await studio.staff.create(
                "/series", "startDate=2031-03-31T18:00&timeZone=UTC&capacity=9&repeat=monthly")
            try await studio.staff("PATCH \(series)?from=2031-04-01", "startDate=2031-04-15T18:00")
            let days = try await studio.staff.all("/events").each("startDate").map { $0.prefix(10) }
            #expect(days.prefix(3) == ["2031-03-31", "2031-04-15", "2031-05-15"])
        }
    }

    @Test func anEnrolmentTakesNoAddressThatOneOfItsDatesHas() async throws {
        try await Studio.run { studio in
            let series = try await studio.addSeries("title=Clay", count: 3)
            let dates = try await studio.dates(of: series)
            try await studio.staff.create("\(series)/participants", "name=Ada&email=ada@example.com&count=3")
            try await studio.staff("PATCH \(dates[1])", "capacity=9")
            try await studio.staff.create("\(dates[1])/participants", "name=Bo&email=bo@example.com")
            let ada = try await studio.staff("GET \(dates[0])/participants")["0.id"]
            let reply = try await studio.staff(
                "PATCH \(dates[0])/participants/\(ada)", "email=bo@example.com")
            #expect(reply["code"] == "already_booked")
        }
    }
}
