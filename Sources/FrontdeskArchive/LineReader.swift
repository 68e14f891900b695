import Domain

/// The lines of a file that are not blank, however an editor has ended them.
struct LineReader: Sendable {
    private static let longestLine = 1 << 20

    private let read: @Sendable () throws -> [UInt8]
    private var rest: ArraySlice<UInt8> = []
    /// The number of the line that was returned last, counting from 1.
    private(set) var number = 0

    init(read: @escaping @Sendable () throws -> [UInt8]) { self.read = read }

    mutating func next() throws -> [UInt8]? {
        while var line = try nextLine() {
            if number == 1 {
                guard !line.starts(with: [0xFF, 0xFE]), !line.starts(with: [0xFE, 0xFF]) else {
                    throw ImportError(line: 1, reason: "the file is UTF-16. Save it as UTF-8.")
                }
                if line.starts(with: [0xEF, 0xBB, 0xBF]) { line.removeFirst(3) }
            }
            if !line.allSatisfy({ " \t\r".utf8.contains($0) }) { return line }
        }
        return nil
    }

    private mutating func nextLine() throws -> [UInt8]? {
        var line: [UInt8] = []
        while true {
            if rest.isEmpty { rest = try read()[...] }
            guard !rest.isEmpty || !line.isEmpty else { return nil }
            let piece = rest.prefix { $0 != UInt8(ascii: "\n") }
            line += piece
            guard line.count <= Self.longestLine else {
                // The start of a first line says more about what is wrong than its length does.
                if number == 0, let reason = ArchiveHeader.fault(in: line) {
                    throw ImportError(line: 1, reason: reason)
                }
                throw ImportError(line: number + 1, reason: "the line is over 1 MiB, which no record is.")
            }
            let isWhole = rest.isEmpty || piece.count < rest.count
            rest = rest[piece.endIndex...].dropFirst()
            if isWhole {
                number += 1
                return line
            }
        }
    }
}
