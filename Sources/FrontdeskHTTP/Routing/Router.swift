/// Finds the number of the route that serves a method and path. A literal segment wins over a `{parameter}`.
/// A `{parameter...}` at the end of a pattern takes the rest of the path, with its slashes.
package struct Router: Sendable {
    package enum Match {
        case found(route: Int, parameters: [String])
        case methodNotAllowed(allowed: [Method])
        case notFound
        /// The path has a bad percent escape.
        case malformed
    }

    private struct Node {
        var literals: [(segment: [UInt8], node: Int)] = []
        var parameter: Int?
        var takesRestOfPath: Bool = false
        var routes: [(method: Method, route: Int)] = []
    }

    private var nodes = [Node()]

    /// The routes are numbered in this order.
    package init(_ routes: [(method: Method, pattern: String)]) {
        for (route, (method, pattern)) in routes.enumerated() {
            let node = pattern.utf8.split(separator: UInt8(ascii: "/")).reduce(0) {
                add(Array($1), below: $0)
            }
            nodes[node].routes.append((method, route))
        }
    }

    /// `HEAD` is served as `GET`, and one slash at the end is ignored.
    package func match(_ method: Method, _ path: String) -> Match {
        var path = path
        return path.withUTF8 { path in
            var node = 0
            var parameters = [String]()
            var rest = path.dropFirst()
            while !rest.isEmpty {
                let segment = rest[..<rest.index(ofFirst: "/")]
                rest = rest[segment.endIndex...].dropFirst()
                if let next = child(of: node, named: segment) {
                    node = next
                    continue
                }
                // Escapes are undone after splitting, so that `%2F` is part of a segment.
                let isEscaped = segment.index(ofFirst: "%") < segment.endIndex
                guard var text = isEscaped ? URLEncoding.decode(segment, plusIsSpace: false) : segment.text
                else { return .malformed }
                if isEscaped, let next = text.withUTF8({ child(of: node, named: $0[...]) }) {
                    node = next
                } else if nodes[node].takesRestOfPath, let last = parameters.indices.last {
                    parameters[last] += "/" + text
                } else {
                    guard !text.isEmpty, let next = nodes[node].parameter else { return .notFound }
                    node = next
                    parameters.append(text)
                }
            }
            return route(at: node, for: method == .head ? .get : method, parameters: parameters)
        }
    }

    private mutating func add(_ segment: [UInt8], below node: Int) -> Int {
        let isParameter = segment.first == UInt8(ascii: "{")
        let known =
            isParameter
            ? nodes[node].parameter : segment.withUnsafeBufferPointer { child(of: node, named: $0[...]) }
        if let known { return known }
        let new = nodes.endIndex
        nodes.append(Node(takesRestOfPath: segment.suffix(4).elementsEqual("...}".utf8)))
        if isParameter { nodes[node].parameter = new } else { nodes[node].literals.append((segment, new)) }
        return new
    }

    private func child(of node: Int, named segment: ByteSlice) -> Int? {
        nodes[node].literals.first { $0.segment.withUnsafeBufferPointer(segment.equals) }?.node
    }

    private func route(at node: Int, for method: Method, parameters: [String]) -> Match {
        let routes = nodes[node].routes
        if let match = routes.first(where: { $0.method == method }) {
            return .found(route: match.route, parameters: parameters)
        }
        let allowed = routes.flatMap { $0.method == .get ? [Method.get, .head] : [$0.method] }
        return allowed.isEmpty ? .notFound : .methodNotAllowed(allowed: allowed)
    }
}
