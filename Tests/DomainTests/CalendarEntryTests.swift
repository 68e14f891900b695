import Domain
import TestSupport
import Testing

struct CalendarEntryTests {
    @Test(arguments: 0..<4) func textIsEscapedAndFoldedBetweenScalars(shift: Int) {
        var details = Event.Details(startDate: .noon, capacity: 1)
        let long = String(repeating: "x", count: shift) + String(repeating: "😀", count: 60)
        details.title = long + "a,b;c\\d\r\nEND:VEVENT\u{7}"
        let text = CalendarEntry(
            Event(metadata: metadata(1), details: details), deskName: "D", showsReason: true
        ).file
        #expect(text.split(separator: "\r\n").allSatisfy { $0.utf8.count <= 75 })
        let lines = text.replacing("\r\n ", with: "").split(separator: "\r\n")
        #expect(lines.contains(Substring(#"SUMMARY:\#(long)a\,b\;c\\d\nEND:VEVENT"#)))
        #expect(lines.contains("DTEND:20310304T130000Z"))
    }
}
