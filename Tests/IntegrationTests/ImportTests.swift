import FrontdeskJSON
import TestSupport
import Testing

struct ImportTests {
    @Test(arguments: StoreKind.all) func aDryRunStoresNothingAndASecondImportAddsNothing(store: StoreKind)
        async throws
    {
        try await Studio.run(on: store) { studio in
            let sheet =
                "Title,Day,Date,Start,Seats,Size\nYoga,Wed,,18:00,8,L\nFair,,2031-06-25,10:00,9,\nFAIR,,2031-06-25,10:00,9,"
            let empty = try await studio.export()
            let dry = try await studio.staff("POST /events/import?dryRun=true", sheet)
            #expect(try await studio.export() == empty)
            #expect(
                [dry["createdCount"], dry["skipped.0.line"], dry["columns.5.field"]] == ["2", "4", "null"])
            #expect(try await studio.staff("POST /events/import", sheet).body == dry.body)

            try studio.setClock(to: "2031-04-01T00:00Z")
            #expect(try await studio.staff("POST /events/import", sheet)["createdCount"] == "0")
            #expect(try await studio.staff.all("/series").each("title") == ["Yoga"])
        }
    }

    @Test func oneFaultyRowStoresNothing() async throws {
        try await Studio.run { studio in
            let reply = try await studio.staff("POST /guests/import", "email\na@example.com\nb@example\n\nc@")
            #expect(reply.json["errors"]?.each("field") == ["rows[3].email", "rows[5].email"])
            #expect(try await studio.staff("GET /guests").body == "[]")
        }
    }

    @Test func aSheetWithSemicolonsHasDecimalCommas() async throws {
        try await Studio.run { studio in
            try await studio.staff.create(
                "/todos", #"{"title":"1.5","coordinate":{"latitude":53.512,"longitude":9}}"#)
            #expect(
                try await studio.staff("GET /todos?format=csv&delimiter=semicolon").body.contains(
                    /"1\.5";.*;53,512;9/))
        }
    }

    @Test func aSheetWithTooManyDatesIsRefused() async throws {
        try await Studio.run { studio in
            let rows = (0..<42).map { "Class \($0),2031-04-01 10:00,1,daily" }.joined(separator: "\n")
            let reply = try await studio.staff(
                "POST /events/import", "title,startDate,capacity,repeat\n" + rows)
            #expect(reply["errors.0.field"] == "rows[42].repeat")
        }
    }

    @Test(arguments: ["comma", "semicolon"]) func ourOwnSheetsImportToTheSameRows(delimiter: String)
        async throws
    {
        let requests = [
            ("events", FullRequest.event.replacing(/,"participants".*/, with: "}")),
            ("series", FullRequest.series), ("guests", FullRequest.guest),
            ("todos", FullRequest.toDo.replacing("Fish", with: "=1;-2")),
        ]
        for (list, body) in requests {
            var (sheet, before) = ("", JSON.null)
            let target = "POST /\(list == "series" ? "events" : list)/import"
            try await Studio.run { studio in
                try await studio.staff.create("/\(list)", body)
                sheet = try await studio.staff("GET /\(list)?format=csv&delimiter=\(delimiter)").body
                before = try await studio.staff.all("/\(list)")
                #expect(try await studio.staff(target, sheet)["skippedCount"] == "1")
            }
            try await Studio.run { studio in
                #expect(try await studio.staff(target, sheet)["createdCount"] == "1")
                let after = try await studio.staff.all("/\(list)")
                for name in try JSON(body).names {
                    #expect(
                        after.at("0.\(name)") == before.at("0.\(name)").trimmingSuffix("\n"),
                        "\(list) \(name)")
                }
            }
        }
    }
}

extension String {
    /// A cell is trimmed.
    fileprivate func trimmingSuffix(_ suffix: String) -> String {
        hasSuffix(suffix) ? String(dropLast()) : self
    }

    @Test(arguments: [
        (
            "Date,End date,Start,End,Repeat\n2031-04-01,2031-06-24,18:00,19:00,weekly",
            "04-01T18:00 04-01T19:00 FREQ=WEEKLY;UNTIL=20310624"
        ),
        (
            "Date,End date,Start,End,Weekday\n2031-03-31,2031-06-24,18:00,19:00,Tue",
            "04-01T18:00 04-01T19:00 FREQ=WEEKLY;UNTIL=20310624"
        ),
        (
            "Date,End date,Start,End,Repeat\n2031-04-05,2031-04-06,10:00,16:00,daily",
            "04-05T10:00 04-05T16:00 FREQ=DAILY;UNTIL=20310406"
        ),
        (
            "Date,End date,Start,End,Repeat\n2031-04-04,2031-04-06,18:00,12:00,monthly",
            "04-04T18:00 04-06T12:00 monthly"
        ),
        (
            "Date,Start,End,Weekday,Cancelled\n2031-04-01,18:00,19:00,Tue Thu,-",
            "04-01T18:00 04-01T19:00 FREQ=WEEKLY;BYDAY=TU,TH"
        ),
        ("Start,End,Weekday\n6:00,7:15 PM,Tue", "start"),
        ("Start,Weekday,Repeat\n18:00,Tue Thu,no", "repeat"),
        ("Start,Weekday,Repeat\n18:00,Tue,monthly", "date"),
        ("Start,Weekday,Repeat\n18:00,Tue,fortnightly", "date"),
        ("Start,Weekday,Cancelled\n18:00,Tue,not yet", "isCancelled"),
    ]) func aClassIsReadAsItIsMeantOrItsFaultIsNamed(sheet: String, outcome: String) async throws {
        try await Studio.run { studio in
            let reply = try await studio.staff(
                "POST /events/import", "Seats," + sheet.replacing("\n", with: "\n5,"))
            guard reply.status == 200 else {
                return #expect(reply.json["errors"]?.each("field") == ["rows[2].\(outcome)"])
            }
            let series = try #require(
                try await studio.export().firstMatch(
                    of: /"repeat":"(.*?)".*"wallClockStart":"2031-(.{11}).*"wallClockEnd":"2031-(.{11})/))
            #expect("\(series.2) \(series.3) \(series.1)" == outcome)
        }
    }

    @Test(arguments: [("Clay", "title"), ("yes", "isCourse")]) func aColumnOfCoursesGoesByItsCells(
        cell: String, field: String
    ) async throws {
        try await Studio.run { studio throws in
            let sheet = "Course,Date,Start,Seats,Repeat\n\(cell),2031-04-01,18:00,5,FREQ=WEEKLY;COUNT=2"
            #expect(try await studio.staff("POST /events/import", sheet)["columns.0.field"] == field)
        }
    }

    @Test func aRowWithMoreWeekdaysRepeatsNoOther() async throws {
        try await Studio.run { studio in
            let sheet = "Title;Day;Start;Seats\nA;Wed;18:00;8\nA;Wed, Thu;18:00;8\nA;Thu;18:00;8"
            let reply = try await studio.staff("POST /events/import", sheet)
            #expect(reply.json["skipped"]?.each("line") == ["4"])
        }
    }
}
