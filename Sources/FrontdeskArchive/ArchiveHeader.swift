import FrontdeskJSON

/// The first line of an export.
enum ArchiveHeader {
    private static let format: String = "frontdesk"
    /// Every released version. The last is written; a reader fills in what an earlier one lacks.
    private static let versions: ClosedRange<Int> = 1...3

    static var line: [UInt8] {
        JSONWriter.object { json in
            json.member("format", format)
            json.member("version", versions.upperBound)
        } + "\n".utf8
    }

    /// Why a file that starts with this line cannot be imported, or `nil` if it can.
    static func fault(in line: [UInt8]) -> String? {
        let header = try? JSON(parsing: line)
        guard header?["format"]?.string == format, let version = header?["version"]?.double else {
            return cause(ofUnreadable: line)
        }
        return Int(exactly: version).map(versions.contains) == true
            ? nil
            : "this Frontdesk reads exports up to version \(versions.upperBound). Use a newer Frontdesk."
    }

    private static func cause(ofUnreadable line: [UInt8]) -> String {
        let marks = line.filter { $0 > UInt8(ascii: " ") }
        let lines = "An export is JSON Lines: a header, and then each record on one line of its own."
        if marks.first == UInt8(ascii: "[") { return "this is a JSON array. \(lines)" }
        if marks == [UInt8(ascii: "{")] {
            return "this is not a Frontdesk export, or was cut short or spread over several lines. \(lines)"
        }
        if line.starts(with: [0x1F, 0x8B]) { return "the file is compressed. Unpack it with gunzip first." }
        if marks.first == UInt8(ascii: "{"), line.dropLast().contains(UInt8(ascii: "\r")) {
            return "the lines end in CR alone. Save the file with LF or CRLF."
        }
        return "this is not a Frontdesk export, or was cut short: it must start with its format and version."
    }
}
