/// Reads RFC 4180 as spreadsheets and people write it: with any line ending, and with stray quotes as plain text.
package struct CSVReader {
    package struct Record: Equatable, Sendable {
        /// Where it starts, counting from 1.
        package let line: Int
        package var cells: [String]
    }

    package struct UnclosedQuote: Error, Equatable {
        package let line: Int
    }

    /// Of the cells beyond it, only the first that is not empty is kept.
    package static let columnLimit: Int = 200

    private static let quote: UInt8 = UInt8(ascii: "\"")
    private static let space: UInt8 = UInt8(ascii: " ")

    private var rest: ArraySlice<UInt8>
    private let delimiter: UInt8?
    private var line: Int

    /// - Parameter delimiter: `nil` for a sheet with one column.
    package init(_ bytes: ArraySlice<UInt8>, delimiter: UInt8?, firstLine: Int = 1) {
        rest = bytes
        self.delimiter = delimiter
        line = firstLine
    }

    package mutating func next() throws(UnclosedQuote) -> Record? {
        guard !rest.isEmpty else { return nil }
        var record = Record(line: line, cells: [])
        repeat {
            let cell = try quotedCell() ?? plainCell()
            if record.cells.count < Self.columnLimit + (cell.isEmpty ? 0 : 1) { record.cells.append(cell) }
        } while skip(delimiter)
        _ = skipLineEnd()
        return record
    }

    private var isAtEndOfCell: Bool { rest.first.map(endsCell) ?? true }

    private func endsCell(_ byte: UInt8) -> Bool {
        byte == delimiter || byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r")
    }

    private mutating func plainCell() -> String {
        let cell = rest.prefix { !endsCell($0) }
        rest = rest[cell.endIndex...]
        return String(decoding: cell, as: UTF8.self)
    }

    /// `nil`, with nothing read, unless the whole cell stands between quotes. Its lines end in LF.
    private mutating func quotedCell() throws(UnclosedQuote) -> String? {
        var ahead = self
        ahead.skipPadding()
        guard ahead.skip(Self.quote) else { return nil }
        var bytes: [UInt8] = []
        while true {
            if ahead.skipLineEnd() {
                bytes.append(UInt8(ascii: "\n"))
            } else if let byte = ahead.rest.popFirst() {
                if byte == Self.quote, !ahead.skip(Self.quote) { break }
                bytes.append(byte)
            } else {
                throw UnclosedQuote(line: line)
            }
        }
        ahead.skipPadding()
        guard ahead.isAtEndOfCell else { return nil }
        self = ahead
        return String(decoding: bytes, as: UTF8.self)
    }

    private mutating func skipPadding() {
        while delimiter != Self.space, skip(Self.space) {}
    }

    private mutating func skipLineEnd() -> Bool {
        let hasReturn = skip(UInt8(ascii: "\r"))
        guard skip(UInt8(ascii: "\n")) || hasReturn else { return false }
        line += 1
        return true
    }

    private mutating func skip(_ byte: UInt8?) -> Bool {
        guard byte != nil, rest.first == byte else { return false }
        rest.removeFirst()
        return true
    }
}
