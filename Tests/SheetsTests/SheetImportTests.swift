import Domain
import FrontdeskLanguages
import FrontdeskSheets
import TestSupport
import Testing

struct SheetImportTests {
    static let words = SheetWords(Language.builtIn)

    func read(
        _ text: String, as kind: SheetKind = .events, _ choose: (inout SheetImport.Options) -> Void = { _ in }
    )
        throws -> SheetImport
    {
        var options = SheetImport.Options()
        choose(&options)
        let desk = SheetImport.Surroundings(
            words: Self.words, zones: .test(desk: "Europe/Berlin"), channels: [:], now: .noon)
        return try SheetImport(Array(text.utf8), of: kind, options, in: desk)
    }

    func outline(_ sheet: SheetImport) -> [String] {
        guard sheet.validation.errors.isEmpty else { return sheet.validation.errors.map(\.field) }
        func times(_ event: Event.Details) -> String {
            "\(event.title ?? "") \(event.startDate) \(event.endDate?.description ?? "-") \(event.capacity) \(event.isPublic)"
        }
        return sheet.rows.map { row in
            switch row.content {
            case .event(let event): times(event)
            case .series(let series, _): "\(times(series.template)) \(series.rule.text)"
            case .guest(let guest): "\(guest.name ?? "") \(guest.email)"
            case .toDo(let toDo): "\(toDo.title) \(toDo.dueDate?.instant.description ?? "")"
            }
        }
    }

    @Test(arguments: [
        "title,startDate,endDate,capacity,isPublic\nTon,2041-03-25 18:30,2041-03-25 20:00,8,true",
        "\u{FEFF}Plan;;\r\n;;\r\nKurs;Datum;Beginn;Ende;Plätze;Öffentlich\r\nTon ;25.3.41;18.30 Uhr;20;8,0;Ja\r\n;;\r\n",
        "sep=\t\nClass\tDate\tTime\tSeats (max.)\tPublic\nTon\tMon, 25 March 2041\t18:30–20:00\t8\tx",
        "Title,Date,Start,End,Seats,Public\rTon,3/25/2041,6:30 PM,8:00 pm,8,TRUE\rTitle,Date,Start,End,Seats,Public",
    ]) func eachWayToSaveItGivesTheSame(text: String) throws {
        #expect(try outline(read(text)) == ["Ton 2041-03-25T17:30:00Z 2041-03-25T19:00:00Z 8 true"])
    }

    @Test func aWeekdayStartsAtItsNextDate() throws {
        // The clock stands at 13:00 on a Tuesday.
        let sheet = try read(
            "Title,Day,Start,Seats\nA,Tue,14:00,1\nB,Dienstag,12:00,1\nC,\"Thu, Mon\",9:00,1")
        #expect(
            outline(sheet) == [
                "A 2031-03-04T13:00:00Z - 1 false weekly", "B 2031-03-11T11:00:00Z - 1 false weekly",
                "C 2031-03-06T08:00:00Z - 1 false FREQ=WEEKLY;BYDAY=MO,TH",
            ])
    }

    @Test func theOrderOfADateComesFromItsColumnOrIsAskedFor() throws {
        let text = "Title,Due\nA,03/04/2041"
        #expect(try outline(read(text, as: .toDos)) == ["dateOrder"])
        #expect(try outline(read(text, as: .toDos) { $0.dateOrder = .mdy }) == ["A 2041-03-04T00:00:00Z"])
        #expect(try outline(read(text + "\nB,25/04/2041", as: .toDos)).first == "A 2041-04-03T00:00:00Z")
        #expect(try outline(read(text + "\nB,25/04/2041\nC,04/25/2041", as: .toDos)) == ["rows[4].dueDate"])
    }

    @Test func aWordOfOneLanguageChangesNothingInAnother() throws {
        #expect(
            try outline(read("Title,Date,Start,Seats\nA,2041-01-01,12:30 am,1")) == [
                "A 2040-12-31T23:30:00Z - 1 false"
            ])
        #expect(
            try outline(read("Título,Weekday,Inicio,Plazas\nA,lunes a viernes,9:00,1")).first
                == "rows[2].weekday"
        )
        #expect(
            try outline(
                read(
                    "Nombre,Apellidos,E-mail\nAna,Ruiz,a@example.com\nAna Ruiz,Ruiz,b@example.com",
                    as: .guests)) == ["Ana Ruiz a@example.com", "Ana Ruiz b@example.com"])
    }

    @Test func aColumnCanBeChosenOrLeftOut() throws {
        let text = "Vorname,Name,Post,E-mail\nAda,Lee,ada@example.com,wrong"
        #expect(try outline(read(text, as: .guests)) == ["rows[2].email"])
        let chosen = try read(text, as: .guests) { $0.choices = [("Post", "email")] }
        #expect(outline(chosen) == ["Ada Lee ada@example.com"])
        #expect(chosen.columns.map(\.field) == ["firstName", "name", "email", nil])
    }

    @Test(arguments: [
        ("Title,Date,Start\nA,2041-01-01,9:00", "columns.capacity"),
        ("Title,Date,Start,Seats\nA,2041-02-30,9:00,1", "rows[2].date"),
        ("Title,Date,Start,Seats\nA,51585,9:00,1", "rows[2].date"),
        ("Title,Date,Start,Seats\nA,2041-01-01,0.375,1", "rows[2].start"),
        ("Title,Date,Start,End,Seats\nA,2041-01-01,11:00,1:00,1", "rows[2].endDate"),
        ("Title,Date,Start,Seats\nA,2041-01-01,9:00,1,2", "rows[2].cells"),
        ("Title,Day,Date,Start,Seats\nA,Mon,2041-01-01,9:00,1", "rows[2].weekday"),
        ("Room,Place,Date,Start,Seats\nA,B,2041-01-01,9:00,1", "column.Place"),
    ]) func aFaultNamesItsCause(text: String, field: String) throws {
        #expect(try outline(read(text)) == [field])
    }

    @Test(arguments: [
        "", "PK\u{3}\u{4}", "a\0b\0", "Title,Seats", "Title\n\"A",
        "Title\n" + String(repeating: "A\n", count: 10_001),
    ])
    func whatIsNoSheetIsRefused(text: String) {
        #expect(faults { try read(text, as: .toDos) }.map { $0.prefix(5) } == ["file:"])
    }

    @Test(arguments: [
        "04.03.2041 09:00-10:00", "2041-03-04 09:00-10:00", "2041-03-04 9:00 a 10:30",
    ]) func aSpanIsNeverReadAsAnOffset(cell: String) throws {
        #expect(try outline(read("Title,Due\nA,\(cell)", as: .toDos)) == ["rows[2].dueDate"])
    }

    @Test(arguments: [
        ("2041-03-04T09:00-10:00", "19:00"), ("2041-03-04 09:00:00-10:00", "19:00"),
        ("2041-03-04 2:30 p.m.", "13:30"),
        ("2041-03-05 12:30 a.m.", "23:30"),
    ]) func anOffsetAndAHalfOfTheDayAreKept(cell: String, time: String) throws {
        #expect(try outline(read("Title,Due\nA,\(cell)", as: .toDos)) == ["A 2041-03-04T\(time):00Z"])
    }
}
