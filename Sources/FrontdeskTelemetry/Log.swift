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
        let line = LogLine.bytes(in: format) { line in
            line.add("level", level.rawValue)
            line.add("message", message)
            fields(&line)
        }
        output.append(line)
    }
}
