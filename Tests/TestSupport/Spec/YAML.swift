import FrontdeskJSON

/// Reads the part of YAML that `openapi.yaml` is written in, and throws on any other.
struct YAMLReader {
    struct Fault: Error {
        let near: Substring
    }

    private var lines: ArraySlice<Substring>

    static func read(_ text: String) throws -> JSON {
        let lines = text.split(separator: "\n").filter { !$0.drop { $0 == " " }.hasPrefix("#") }
        var reader = YAMLReader(lines: lines[...])
        let document = try reader.block()
        if let line = reader.lines.first { throw Fault(near: line) }
        return document
    }

    private var indent: Int { lines.first?.prefix { $0 == " " }.count ?? -1 }
    private var content: Substring { lines.first?.dropFirst(indent) ?? "" }

    private mutating func block() throws -> JSON {
        let level = indent
        if content.hasPrefix("- ") {
            var elements: [JSON] = []
            while indent == level, content.hasPrefix("- ") {
                lines[lines.startIndex] = String(repeating: " ", count: level + 2) + content.dropFirst(2)
                elements.append(try block())
            }
            return .array(elements)
        }
        guard Self.member(in: content) != nil else { return try Self.flow(text(under: level - 1)) }
        var members: [JSON.Member] = []
        while indent == level {
            guard let (name, rest) = Self.member(in: content) else { throw Fault(near: content) }
            lines.removeFirst()
            let value: JSON =
                switch rest.first {
                case nil: try block()
                case "|", ">": .string(text(under: level))
                default: try Self.flow(rest + text(under: level))
                }
            members.append(JSON.Member(name, value))
        }
        return .object(members)
    }

    private mutating func text(under level: Int) -> String {
        var pieces: [Substring] = []
        while indent > level { pieces.append(lines.removeFirst().drop { $0 == " " }) }
        return pieces.joined(separator: " ")
    }

    private static func member(in line: Substring) -> (name: String, rest: String)? {
        guard !line.hasPrefix("{"), !line.hasPrefix("["),
            let end = (line + " ").firstRange(of: ": ").map({ (line + " ")[..<$0.lowerBound].count })
        else { return nil }
        return (line.prefix(end).filter { $0 != "\"" }, String(line.dropFirst(end + 2)))
    }

    private static func flow(_ text: String) throws -> JSON {
        var rest = text[...]
        let value = try flow(&rest, endingAt: "")
        guard rest.isEmpty else { throw Fault(near: rest) }
        return value
    }

    private static func flow(_ rest: inout Substring, endingAt marks: String) throws -> JSON {
        rest = rest.drop { $0 == " " }
        switch rest.first {
        case "[": return .array(try items(&rest, until: "]") { try flow(&$0, endingAt: ",]") })
        case "{":
            return .object(
                try items(&rest, until: "}") { rest in
                    guard let name = try flow(&rest, endingAt: ":,}").string, rest.popFirst() == ":" else {
                        throw Fault(near: rest)
                    }
                    return JSON.Member(name, try flow(&rest, endingAt: ",}"))
                })
        case let quote? where quote == "\"" || quote == "'":
            let text = rest.dropFirst().prefix { $0 != quote }
            rest = rest[text.endIndex...].dropFirst()
            return .string(String(text))
        default:
            let text = rest.prefix { !marks.contains($0) }
            rest = rest[text.endIndex...]
            return (try? JSON(String(text))) ?? .string(String(text))
        }
    }

    private static func items<Item>(
        _ rest: inout Substring, until end: Character, read: (inout Substring) throws -> Item
    ) throws -> [Item] {
        var items: [Item] = []
        while rest.popFirst() != end {
            guard !rest.isEmpty else { throw Fault(near: rest) }
            if rest.first != end { items.append(try read(&rest)) }
        }
        return items
    }
}
