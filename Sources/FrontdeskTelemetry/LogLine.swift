import FrontdeskBytes

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A line being put together: `name=value` pairs, or the members of a JSON object.
package struct LogLine: ~Copyable {
    private let format: Log.Format
    private var output: ByteWriter

    /// A whole line, which starts with the time.
    static func bytes(in format: Log.Format, fields: (inout LogLine) -> Void) -> [UInt8] {
        ByteWriter.bytes { output in
            var line = LogLine(format: format, output: output)
            line.output.put(format == .json ? #"{"time":""# : "time=")
            line.putTime()
            if format == .json { line.output.put("\"") }
            fields(&line)
            line.output.put(format == .json ? "}\n" : "\n")
            output = line.output
        }
    }

    package mutating func add(_ name: StaticString, _ value: Int) {
        start(name)
        output.put(number: value)
    }

    package mutating func add(_ name: StaticString, _ value: String) {
        start(name)
        var value = value
        let isPlain = value.withUTF8 { !$0.isEmpty && $0.allSatisfy(Self.isPlain) }
        let isQuoted = format == .json || !isPlain
        if isQuoted { output.put("\"") }
        if isPlain { output.put(text: value) } else { escape(value) }
        if isQuoted { output.put("\"") }
    }

    private static func isPlain(_ byte: UInt8) -> Bool {
        byte > 0x20 && byte < 0x7F && byte != UInt8(ascii: "\"") && byte != UInt8(ascii: "\\")
    }

    private mutating func putTime() {
        var now = timespec()
        var parts = tm()
        clock_gettime(CLOCK_REALTIME, &now)
        gmtime_r(&now.tv_sec, &parts)
        put(parts.tm_year + 1900, width: 4, then: "-")
        put(parts.tm_mon + 1, width: 2, then: "-")
        put(parts.tm_mday, width: 2, then: "T")
        put(parts.tm_hour, width: 2, then: ":")
        put(parts.tm_min, width: 2, then: ":")
        put(parts.tm_sec, width: 2, then: ".")
        put(Int32(now.tv_nsec / 1_000_000), width: 3, then: "Z")
    }

    private mutating func put(_ number: Int32, width: Int, then mark: Unicode.Scalar) {
        output.put(number: Int(number), width: width)
        output.put(byte: UInt8(ascii: mark))
    }

    private mutating func start(_ name: StaticString) {
        if format == .json { output.put(",\"") } else { output.put(" ") }
        output.put(name)
        if format == .json { output.put("\":") } else { output.put("=") }
    }

    /// Leaves printable ASCII only, since some readers also end a line at U+0085 or U+2028.
    private mutating func escape(_ text: String) {
        for unit in text.utf16 {
            if (0x20..<0x7F).contains(unit) {
                if unit != 0x20, !Self.isPlain(UInt8(unit)) { output.put("\\") }
                output.put(byte: UInt8(unit))
            } else {
                output.put("\\u")
                output.put(text: String(String(UInt32(unit) | 0x10000, radix: 16).dropFirst()))
            }
        }
    }
}
