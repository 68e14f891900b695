import FrontdeskJSON

extension JSON {
    /// An indented tree, one value a line. Text keeps its quotes and escapes, so it cannot pass for structure.
    func outline(indent: String = "") -> String {
        branches.map { label, value in
            value.branches.isEmpty
                ? "\(indent)\(label): \(value.compact)\n"
                : "\(indent)\(label)\n" + value.outline(indent: indent + "  ")
        }.joined()
    }

    private var compact: String { String(decoding: JSONWriter.bytes(write), as: UTF8.self) }

    private var branches: [(label: String, value: JSON)] {
        members?.map { ($0.name.allSatisfy(\.isLetter) ? $0.name : JSON.string($0.name).compact, $0.value) }
            ?? elements?.enumerated().map { ("[\($0)]", $1) } ?? []
    }
}
