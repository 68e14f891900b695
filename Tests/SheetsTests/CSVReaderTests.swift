import TestSupport
import Testing

@testable import FrontdeskSheets

struct CSVReaderTests {
    func records(in text: String, delimiter: Character = ",") throws -> [CSVReader.Record] {
        var reader = CSVReader(Array(text.utf8)[...], delimiter: delimiter.asciiValue)
        var records: [CSVReader.Record] = []
        while let record = try reader.next() { records.append(record) }
        return records
    }

    @Test(arguments: 1...3) func whatIsWrittenIsReadBackWithItsLines(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let pieces = ["a", "é", "👋", " ", "\"", ",", ";", "\t", "\n"]
        for _ in 0..<300 {
            let delimiter: Character = random.pick([",", ";", "\t"])
            let ending = random.pick(["\n", "\r\n", "\r"])
            var (text, expected, line) = ("", [CSVReader.Record](), 1)
            for _ in 0..<random.int(1...4) {
                let cells = (0...random.int(1...3)).map { _ in
                    (0..<random.int(0...4)).map { _ in random.pick(pieces) }.joined()
                }
                let written = cells.map { cell in
                    let needsQuotes =
                        cell.contains { "\"\n\(delimiter)".contains($0) } || random.int(0...1) == 0
                    return needsQuotes
                        ? "\"\(cell.replacing("\"", with: "\"\"").replacing("\n", with: ending))\"" : cell
                }
                text += written.joined(separator: String(delimiter)) + ending
                expected.append(CSVReader.Record(line: line, cells: cells))
                line += 1 + cells.joined().count { $0 == "\n" }
            }
            #expect(try records(in: text, delimiter: delimiter) == expected)
        }
    }

    @Test func strayQuotesAreText() throws {
        #expect(
            try records(in: #"12" mat,"Big" Bo, "a,b" "#).map(\.cells) == [
                [#"12" mat"#, #""Big" Bo"#, "a,b"]
            ])
    }

    @Test func aQuoteThatNeverClosesNamesItsLine() {
        #expect(throws: CSVReader.UnclosedQuote(line: 2)) { try records(in: "a\n\"b\nc") }
    }

    @Test func aSpaceThatDelimitsIsNoPadding() throws {
        #expect(try records(in: #"a  "b" "c""#, delimiter: " ").first?.cells == ["a", "", "b", "c"])
    }
}
