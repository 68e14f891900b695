/// Metrics in Prometheus's text format, version 0.0.4.
package struct Exposition {
    package enum Kind: String {
        case counter, gauge, histogram
    }

    package static let contentType: String = "text/plain; version=0.0.4; charset=utf-8"

    package private(set) var text: String = ""
    private var name = ""

    package init() {}

    /// Starts a metric. Its samples come next.
    package mutating func family(_ name: String, _ kind: Kind, help: String) {
        self.name = name
        text += "# HELP \(name) \(help)\n# TYPE \(name) \(kind.rawValue)\n"
    }

    package mutating func sample(_ value: some Numeric, suffix: String = "", labels: String? = nil) {
        text += "\(name)\(suffix)\(labels.map { "{\($0)}" } ?? "") \(value)\n"
    }
}
