import Domain

/// A CSV file as a table: its headers, and the rows below them that are not empty.
struct Sheet {
    private static let delimiters: [UInt8] = Array(",;\t|".utf8)
    /// How many rows that are not empty may stand above the headers.
    private static let mostTitleRows: Int = 30
    private static let advice: String = "In your spreadsheet choose Save As, and then \"CSV UTF-8\"."

    let headers: [String]
    private(set) var rows: [CSVReader.Record] = []

    /// The delimiter and the row of headers are those with which the most headers are known.
    init(_ file: [UInt8], isKnown: (String) -> Bool) throws(Refusal) {
        let (bytes, declared) = Self.droppingDeclaration(try Self.text(of: file))
        func reader(_ delimiter: UInt8?) -> CSVReader {
            CSVReader(bytes, delimiter: delimiter, firstLine: declared == nil ? 1 : 2)
        }
        let candidates = (declared.map { [$0] } ?? Self.delimiters).flatMap { delimiter in
            Self.firstRows(of: reader(delimiter)).map { row in
                let known = Set(row.cells.filter(isKnown)).count
                let filled = known == 0 ? row.cells.count { !$0.isEmpty } : 0
                return (delimiter: delimiter, row: row, rank: (known, filled, -row.line, row.cells.count))
            }
        }
        guard let best = candidates.max(by: { $0.rank < $1.rank }) else {
            throw Self.fault("has no headers and no rows.")
        }
        headers = best.row.cells

        // With one column nothing is a delimiter, and a spreadsheet may leave a comma unquoted.
        var reader = reader(headers.count == 1 ? nil : best.delimiter)
        do {
            while rows.count <= ImportRow.limit, let row = try reader.next()?.tidied {
                // A long printout repeats its headers.
                if row.line > best.row.line, !row.isEmpty, row.cells != headers { rows.append(row) }
            }
        } catch {
            throw Self.fault("has a quotation mark in line \(error.line) that is never closed.")
        }
        guard rows.count <= ImportRow.limit else {
            throw .invalid("file", .tooLong, "has more than \(ImportRow.limit) rows. Import it in parts.")
        }
        guard !rows.isEmpty else {
            throw Self.fault(
                "has no rows below its headers. With curl, use --data-binary, since -d drops the line breaks."
            )
        }
    }

    private static func fault(_ explanation: String, _ params: [String: FieldError.Parameter] = [:])
        -> Refusal
    { .invalid("file", .invalid, explanation, params) }

    /// Without a byte order mark.
    private static func text(of file: [UInt8]) throws(Refusal) -> ArraySlice<UInt8> {
        guard !file.starts(with: [0x50, 0x4B, 0x03, 0x04]), !file.starts(with: [0xD0, 0xCF, 0x11, 0xE0])
        else {
            throw fault("is a workbook, such as .xlsx or .ods, and not CSV. \(advice)", .expected("csv"))
        }
        guard String(validating: file, as: UTF8.self) != nil, !file.contains(0) else {
            throw fault("is not UTF-8 text. \(advice)", .expected("utf8"))
        }
        return file.dropFirst(file.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
    }

    /// A first line like `sep=;` names the delimiter.
    private static func droppingDeclaration(_ bytes: ArraySlice<UInt8>) -> (
        ArraySlice<UInt8>, delimiter: UInt8?
    ) {
        let line = bytes.prefix { $0 != UInt8(ascii: "\n") && $0 != UInt8(ascii: "\r") }
        let words = line.prefix(6).filter { $0 != UInt8(ascii: "\"") }
        guard String(decoding: words.prefix(4), as: UTF8.self).lowercased() == "sep=",
            let delimiter = words.dropFirst(4).first
        else { return (bytes, nil) }
        let rest = bytes[line.endIndex...]
        return (rest.dropFirst(rest.starts(with: "\r\n".utf8) ? 2 : 1), delimiter)
    }

    /// With the wrong delimiter a quotation mark may never close, which only ends the search.
    private static func firstRows(of reader: CSVReader) -> [CSVReader.Record] {
        var reader = reader
        var rows: [CSVReader.Record] = []
        while rows.count <= mostTitleRows, let row = try? reader.next()?.tidied {
            if !row.isEmpty { rows.append(row) }
        }
        return rows
    }
}

extension CSVReader.Record {
    fileprivate var isEmpty: Bool { cells.allSatisfy(\.isEmpty) }

    fileprivate var tidied: Self {
        var record = self
        record.cells = cells.map(\.withoutFormulaGuards.trimmed)
        return record
    }
}

extension String {
    /// Without the apostrophes that keep a spreadsheet from running text as a formula, as Frontdesk's own sheets have.
    fileprivate var withoutFormulaGuards: String {
        guard utf8.contains(UInt8(ascii: "'")) else { return self }
        let bytes = Array(utf8)
        let kept = bytes.indices.filter { index in
            let startsCell = index == 0 || ";\t\r\n".utf8.contains(bytes[index - 1])
            guard bytes[index] == UInt8(ascii: "'"), startsCell else { return true }
            return bytes[(index + 1)...].first { !" \"".utf8.contains($0) }.map("=+-@".utf8.contains) != true
        }
        return String(decoding: kept.map { bytes[$0] }, as: UTF8.self)
    }
}
