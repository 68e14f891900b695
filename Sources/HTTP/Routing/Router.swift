/// Finds what serves a method and path. A literal segment wins over a `{parameter}`.
package struct Router<Target: Sendable>: Sendable {
    package enum Match {
        case found(Target, parameters: [String])
        case methodNotAllowed(allowed: [Method])
        case notFound
        /// The path has a bad percent escape.
        case malformed
    }

    private struct Node {
        var literals: [(segment: [UInt8], node: Int)] = []
        var parameter: Int?
        var targets: [(method: Method, target: Target)] = []
    }

    private var nodes = [Node()]

    package init() {}

    package mutating func add(_ method: Method, _ pattern: String, _ target: Target) {
        var node = 0
        for segment in pattern.utf8.split(separator: UInt8(ascii: "/")).map(Array.init) {
            let isParameter = segment.first == UInt8(ascii: "{")
            if let known = isParameter ? nodes[node].parameter : child(of: node, named: segment) {
                node = known
                continue
            }
            if isParameter {
                nodes[node].parameter = nodes.endIndex
            } else {
                nodes[node].literals.append((segment, nodes.endIndex))
            }
            node = nodes.endIndex
            nodes.append(Node())
        }
        nodes[node].targets.append((method, target))
    }

    /// `HEAD` is served as `GET`, and one slash at the end is ignored.
    package func match(_ method: Method, _ path: String) -> Match {
        var path = path
        return path.withUTF8 { path in
            var (node, parameters) = (0, [String]())
            var rest = path.dropFirst()
            while !rest.isEmpty {
                let segment = rest.prefix { $0 != UInt8(ascii: "/") }
                rest = rest[segment.endIndex...].dropFirst()
                if let next = child(of: node, named: segment) {
                    node = next
                    continue
                }
                // Escapes are undone after splitting, so that `%2F` is part of a segment.
                let isEscaped = segment.contains(UInt8(ascii: "%"))
                guard let text = isEscaped ? URLEncoding.decode(segment, plusIsSpace: false) : segment.text
                else {
                    return .malformed
                }
                if isEscaped, let next = child(of: node, named: text.utf8) {
                    node = next
                } else {
                    guard !text.isEmpty, let next = nodes[node].parameter else { return .notFound }
                    node = next
                    parameters.append(text)
                }
            }
            return target(at: node, for: method == .head ? .get : method, parameters: parameters)
        }
    }

    private func child(of node: Int, named segment: some Collection<UInt8>) -> Int? {
        nodes[node].literals.first { $0.segment.count == segment.count && $0.segment.elementsEqual(segment) }?
            .node
    }

    private func target(at node: Int, for method: Method, parameters: [String]) -> Match {
        let targets = nodes[node].targets
        if let match = targets.first(where: { $0.method == method }) {
            return .found(match.target, parameters: parameters)
        }
        let allowed = targets.flatMap { $0.method == .get ? [Method.get, .head] : [$0.method] }
        return allowed.isEmpty ? .notFound : .methodNotAllowed(allowed: allowed)
    }
}
