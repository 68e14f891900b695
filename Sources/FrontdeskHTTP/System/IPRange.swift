/// One address, or a CIDR range like `10.0.0.0/8`.
package struct IPRange: Sendable {
    package static let loopback: [IPRange] = ["127.0.0.0/8", "::1"].compactMap(IPRange.init)

    private let start: IPAddress
    private let length: Int

    package init?(_ text: String) {
        let parts = text.split(separator: "/", maxSplits: 1, omittingEmptySubsequences: false)
        let width = text.contains(":") ? 128 : 32
        guard let address = parts.first.flatMap({ IPAddress(String($0)) }),
            let given = parts.count == 1 ? width : Int(parts[1]), (0...width).contains(given)
        else { return nil }
        length = 128 - width + given
        start = address.keeping(length)
    }

    package func contains(_ address: IPAddress) -> Bool { address.keeping(length) == start }
}

extension Request {
    /// `X-Forwarded-For` is read from the right, for as long as whoever wrote it is a trusted proxy.
    package func client(behind proxies: [IPRange], peer: IPAddress) -> IPAddress {
        var client = peer
        var hops = headers.list("x-forwarded-for")
        while proxies.contains(where: { $0.contains(client) }), let hop = hops.popLast() {
            // Some proxies add the port.
            let name = AbsoluteURL.hostName(in: hop).filter { $0 != "[" && $0 != "]" }
            guard let address = IPAddress(hop) ?? IPAddress(name) else { break }
            client = address
        }
        return client
    }
}
