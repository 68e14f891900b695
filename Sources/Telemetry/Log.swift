#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// One line per event, as text or JSON. Values are escaped, so none can forge a line or a field.
package struct Log: Sendable {
    package enum Level: String, CaseIterable, Sendable {
        case debug, info, warn, error

        fileprivate var rank: Int {
            switch self {
            case .debug: 0
            case .info: 1
            case .warn: 2
            case .error: 3
            }
        }
    }

    package enum Format: String, CaseIterable, Sendable {
        case text, json
    }

    package let output: LogOutput
    private let level: Level
    private let format: Format

    package init(level: Level, format: Format, output: LogOutput) {
        self.level = level
        self.format = format
        self.output = output
    }

    /// `fields` runs only if the line is wanted.
    package func write(_ level: Level, _ message: String, fields: (inout LogLine) -> Void = { _ in }) {
        guard level.rank >= self.level.rank else { return }
        var line = LogLine(format: format)
        line.addTime()
        line.add("level", level.rawValue)
        line.add("message", message)
        fields(&line)
        output.append(line.finished())
    }
}

/// A line being put together: `name=value` pairs, or the members of a JSON object.
package struct LogLine {
    private let format: Log.Format
    private var bytes: [UInt8] = []

    fileprivate init(format: Log.Format) {
        self.format = format
        bytes.reserveCapacity(224)
    }

    package mutating func add(_ name: StaticString, _ value: Int) {
        start(name)
        append(value, digits: 1)
    }

    package mutating func add(_ name: StaticString, _ value: String) {
        start(name)
        var value = value
        let isPlain = value.withUTF8 { !$0.isEmpty && $0.allSatisfy(Self.isPlain) }
        let isQuoted = format == .json || !isPlain
        if isQuoted { put("\"") }
        if isPlain { value.withUTF8 { bytes.append(contentsOf: $0) } } else { escape(value) }
        if isQuoted { put("\"") }
    }

    fileprivate mutating func addTime() {
        var (now, parts) = (timespec(), tm())
        clock_gettime(CLOCK_REALTIME, &now)
        gmtime_r(&now.tv_sec, &parts)
        start("time")
        if format == .json { put("\"") }
        func part(_ number: some BinaryInteger, _ digits: Int, then mark: Unicode.Scalar) {
            append(Int(number), digits: digits)
            put(mark)
        }
        part(parts.tm_year + 1900, 4, then: "-")
        part(parts.tm_mon + 1, 2, then: "-")
        part(parts.tm_mday, 2, then: "T")
        part(parts.tm_hour, 2, then: ":")
        part(parts.tm_min, 2, then: ":")
        part(parts.tm_sec, 2, then: ".")
        part(now.tv_nsec / 1_000_000, 3, then: "Z")
        if format == .json { put("\"") }
    }

    fileprivate consuming func finished() -> [UInt8] {
        if format == .json { put("}") }
        put("\n")
        return bytes
    }

    private static func isPlain(_ byte: UInt8) -> Bool {
        byte > 0x20 && byte < 0x7F && byte != UInt8(ascii: "\"") && byte != UInt8(ascii: "\\")
    }

    private mutating func start(_ name: StaticString) {
        switch format {
        case .text: if !bytes.isEmpty { put(" ") }
        case .json:
            put(bytes.isEmpty ? "{" : ",")
            put("\"")
        }
        name.withUTF8Buffer { bytes.append(contentsOf: $0) }
        if format == .json { put("\"") }
        put(format == .json ? ":" : "=")
    }

    /// Leaves printable ASCII only, since some readers also end a line at U+0085 or U+2028.
    private mutating func escape(_ text: String) {
        for unit in text.utf16 {
            if (0x20..<0x7F).contains(unit) {
                if unit != 0x20, !Self.isPlain(UInt8(unit)) { put("\\") }
                bytes.append(UInt8(unit))
            } else {
                bytes += "\\u".utf8
                bytes += String(UInt32(unit) | 0x10000, radix: 16).utf8.dropFirst()
            }
        }
    }

    private mutating func append(_ number: Int, digits: Int) {
        if number < 0 { return bytes += String(number).utf8 }
        if number >= 10 || digits > 1 { append(number / 10, digits: digits - 1) }
        bytes.append(UInt8(ascii: "0") + UInt8(number % 10))
    }

    private mutating func put(_ mark: Unicode.Scalar) { bytes.append(UInt8(ascii: mark)) }
}
