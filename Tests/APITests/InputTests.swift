import Domain
import FrontdeskJSON
import FrontdeskWire
import TestSupport
import Testing

@testable import FrontdeskAPI

struct InputTests {
    static let form = "application/x-www-form-urlencoded"

    func toDo(_ bytes: [UInt8], type: String? = form) throws -> ToDo.Details {
        try ToDoInput(FieldReader(RequestBody(bytes, contentType: type).members())).validated()
    }

    @Test(arguments: [
        #"{"title":"Café","dueDate":"2031-03-04T12:00:00Z","order":12,"completed":true}"#,
        "\u{FEFF} \r\n"
            + #"{"TITLE":" Caf\u00e9 ","due_date":"2031/03/04 13:00+01","Order":"12","completed":"True","address":"","id":7}"#,
        #"{"title":"Café","due-date":"2031-03-04T12:00:00.9Z","order":1.2e1,"completed":true,"description":null,"isAllDay":false}"#,
        "title=Caf%C3%A9&dueDate=2031-03-04T13:00:00+01:00&order=12.0&completed=true&description=&coordinate=",
    ])
    func everySpellingGivesTheSameToDo(text: String) throws {
        let expected = ToDo.Details(title: "Café") {
            ($0.dueDate, $0.isCompleted, $0.order) = (DateOrTime(instant: .noon, isAllDay: false), true, 12)
        }
        #expect(try toDo(Array(text.utf8)) == expected)
        let units = Array((text.hasPrefix("\u{FEFF}") ? text : "\u{FEFF}" + text).utf16)
        #expect(try toDo(units.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }) == expected)
        #expect(try toDo(units.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }) == expected)
    }

    @Test(arguments: [
        (
            #"{"title":5,"order":1.5,"completed":2}"#,
            ["completed:wrong_type", "order:wrong_type", "title:wrong_type"]
        ),
        (#"{"title":"a","Title":"b","dueDate":1930392000}"#, ["dueDate:wrong_type", "title:repeated_field"]),
        (
            #"{"title":"\u0000","order":1e999,"dueDate":"03/04/2031"}"#,
            ["dueDate:invalid", "order:out_of_range", "title:invalid"]
        ),
        (
            #"{"title":"a","coordinate":{"lat":1,"longitude":"x"}}"#,
            [
                "coordinate.lat:unknown_field", "coordinate.latitude:required",
                "coordinate.longitude:wrong_type",
            ]
        ),
    ])
    func everyBadFieldIsNamedOnce(text: String, expected: [String]) {
        #expect(faults { try toDo(Array(text.utf8)) } == expected)
    }

    @Test func aCompressedBodyIsCalledThat() {
        let problem = #expect(throws: Problem.self) {
            try toDo([0x1F, 0x8B, 8, 0], type: "application/json")
        }
        #expect("\(problem as Any)".contains("gzip"))
    }

    @Test(arguments: [
        ("titel", "title"), ("due", "dueDate"), ("location", "locationName"), ("complete", "completed"),
        ("address2", "address"), ("descripton", "description"), ("t1tle", "title"),
    ])
    func anUnknownNameGetsTheNearest(typed: String, nearest: String) throws {
        let errors = ToDoInput(FieldReader([JSON.Member(typed, .null)])).validation.errors
        #expect(errors.map(\.message) == ["\(typed) is not a known name. Did you mean \(nearest)?"])
    }

    @Test(arguments: [
        ("title", "state"), ("date", "state"), ("to", "text"), ("name", "state"), ("older", "offer"),
    ])
    func aNameThatOnlySharesLettersIsNotNear(typed: String, known: String) {
        #expect(typed.nearest(in: [known]) == nil)
    }

    @Test func digitsTellNamesApart() {
        var fields = FieldReader([JSON.Member("Line_2", .string("two")), JSON.Member("é", .string("other"))])
        #expect(fields.text("line1") == .absent)
        #expect(fields.text("line2") == .value("two"))
    }

    @Test func aNameThatIsNearNoneGetsThemAll() {
        let errors = ToDoInput(FieldReader([JSON.Member("done", .null)])).validation.errors
        #expect(errors.first?.message.contains("Known here: title, description") == true)
    }

    @Test(arguments: [
        ("'{text:a}'", form, "must start with {"),
        ("--x", "multipart/form-data; boundary=x", "Multipart forms"),
        ("1 + 1 & 50%", "text/plain; charset=utf-8", "1 + 1 & 50%"), (#"{"a":1}"#, "text/plain", #"{"a":1}"#),
        ("text=a+b", form, "a b"),
        (#"{"text":"a"}"#, form, "a"), (#"{"text":"a"}"#, "Text/Plain;charset=UTF-8", "Set Content-Type"),
        ("Backup done", form, "--data-urlencode"), ("disk is at=90", form, "--data-urlencode"),
        ("text=50%", form, "--data-urlencode"),
    ])
    func aMessageIsTextOrRefusedWithItsCure(body: String, type: String, expected: String) {
        do {
            #expect(
                try RequestBody(Array(body.utf8), contentType: type).messageMembers() == [
                    JSON.Member("text", .string(expected))
                ])
        } catch {
            #expect(expected.count > 12 && "\(error)".contains(expected))
        }
    }

    @Test func anyCursorReadsBackInItsOwnOrderOnly() throws {
        var random = SeededRandom(seed: 5)
        let edges = [Cursor(key: .min, id: .min), Cursor(key: .max, id: .max)]
        for cursor in edges
            + (0..<1000).map({ _ in
                Cursor(
                    key: .random(in: .min ... .max, using: &random),
                    id: ID(bits: .random(in: .min ... .max, using: &random)))
            })
        {
            let text = Paging.text(for: cursor, order: "dueDate")
            try #require(Paging.cursor(from: text, order: "dueDate") == cursor)
            try #require(
                Paging.cursor(from: text, order: "order") == nil
                    && Paging.cursor(from: text + ".", order: "dueDate") == nil)
        }
    }
}
