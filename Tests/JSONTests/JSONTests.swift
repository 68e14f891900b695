import FrontdeskJSON
import TestSupport
import Testing

struct JSONTests {
    @Test func anyValueReadsBackAsItWasWritten() throws {
        var random = SeededRandom(seed: 2)
        for _ in 0..<1000 {
            let value = random.json(depth: 3)
            let again = try JSON(value.text)
            try #require(again == value && Array(again.text.utf8) == Array(value.text.utf8))
        }
    }

    @Test(arguments: ["\"", "\\", "\n", "\u{1F}"])
    func aCharacterIsEscapedWhereverItStandsInALongText(character: String) throws {
        for place in 0...40 {
            let text = JSON.string(
                String(repeating: "a", count: place) + character + String(repeating: "é", count: 20))
            #expect(try JSON(parsing: JSONWriter.bytes(text.write)) == text)
        }
    }

    @Test func escapesRepeatsAndLongNumbersAreKept() throws {
        let huge = "0." + String(repeating: "0", count: 130) + "1e147"
        let value = try JSON(#" {"a": "\ud83d\ude00\/\u0000", "a": \#(huge)} "#)
        #expect(value == .object([.init("a", .string("😀/\0")), .init("a", .number(huge))]))
        #expect(JSON.number(huge).double == 1e16)
    }

    @Test(arguments: [
        ("", 1, 1), ("{\"a\":1,}", 1, 8), ("{\n  \"é\": tru\n}", 2, 8), ("[01]", 1, 3), ("[1.]", 1, 4),
        ("\"a\nb\"", 1, 3), ("\"\\x\"", 1, 3),
        ("\"\\ud83d\"", 1, 8), ("{} {}", 1, 4), ("{'a':1}", 1, 2), (String(repeating: "[", count: 65), 1, 65),
    ])
    func aFaultHasItsLineAndColumn(text: String, line: Int, column: Int) throws {
        let error = try #require(throws: JSON.SyntaxError.self) { try JSON(text) }
        #expect([error.line, error.column] == [line, column])
    }

    @Test(arguments: [[0xFF], [0xC0, 0x80], [0xED, 0xA0, 0x80], [0xE2, 0x82]] as [[UInt8]])
    func invalidUTF8IsRefusedWhereItStarts(bytes: [UInt8]) throws {
        let error = try #require(throws: JSON.SyntaxError.self) {
            try JSON(parsing: Array("\"ab".utf8) + bytes + "\"".utf8)
        }
        #expect(error.column == 4)
    }

    @Test func onlyAStringThatIsAJSONNumberCountsAsOne() {
        #expect(
            ["12", "1e2", "0x10", "nan", "inf", ""].map { JSON.string($0).double } == [
                12, 100, nil, nil, nil, nil,
            ])
    }
}

extension SeededRandom {
    fileprivate mutating func json(depth: Int) -> JSON {
        switch int(0...(depth > 0 ? 5 : 3)) {
        case 0: .null
        case 1: .bool(pick([true, false]))
        case 2: .number("\(int(-999...999))" + pick(["", ".5", "e-7", ".25E+300"]))
        case 3: .string(text())
        case 4: .array((0..<int(0...4)).map { _ in json(depth: depth - 1) })
        default: .object((0..<int(0...4)).map { _ in JSON.Member(text(), json(depth: depth - 1)) })
        }
    }

    private mutating func text() -> String {
        (0..<int(0...6)).map { _ in
            pick(["a", "\"", "\\", "\r\n", "\0", "\u{1F}", "\u{301}", "😀", "\u{2028}"])
        }.joined()
    }
}
