/// An http or https URL, taken apart.
package struct AbsoluteURL: Equatable, Sendable {
    package let scheme: String
    /// The user and password with their `@`, or nothing.
    package let credentials: String
    /// The host and any port, in lower case.
    package let authority: String
    /// Without a slash at the end.
    package let path: String
    /// Without its `?`.
    package let query: String
    /// As it was given, except that an `@` in the credentials is escaped.
    package let text: String

    /// Takes only visible ASCII that needs no escaping in JSON or a header, and no fragment.
    package init?(_ text: String) {
        guard text.utf8.allSatisfy({ $0 > 0x20 && $0 < 0x7F && !"\"\\<>#".utf8.contains($0) }),
            let scheme = ["http", "https"].first(where: { text.lowercased().hasPrefix($0 + "://") })
        else { return nil }
        let location = text.dropFirst(scheme.count + 3).prefix { $0 != "?" }
        let origin = location.prefix { $0 != "/" }
        let host = origin[(origin.lastIndex(of: "@").map(origin.index(after:)) ?? origin.startIndex)...]
        var path = location[origin.endIndex...]
        while path.last == "/" { path.removeLast() }
        self.scheme = scheme
        self.credentials =
            origin == host
            ? ""
            : origin[..<host.startIndex].dropLast().split(separator: "@", omittingEmptySubsequences: false)
                .joined(separator: "%40") + "@"
        self.authority = host.lowercased()
        self.path = String(path)
        self.query = String(text[location.endIndex...].dropFirst())
        self.text = text[..<origin.startIndex] + credentials + text[host.startIndex...]
        let port = authority.dropFirst(hostName.count).dropFirst()
        let isName = hostName.hasPrefix("[") || !hostName.contains(":")
        guard !hostName.isEmpty, isName, host.utf8.allSatisfy(\.isHost), port.isEmpty || UInt16(port) != nil
        else {
            return nil
        }
    }

    /// The URL with any `/`, `?`, `#` and space in its password escaped, since those would end the host early. Gives
    /// `nil` for one like `https://a:123/b@c`, where `a:123` could be a host and port or a user and password.
    package static func escapingPassword(in text: String) -> String? {
        guard let colon = text.firstIndex(of: ":"), text[colon...].hasPrefix("://") else { return text }
        let rest = text[colon...].dropFirst(3)
        let authority = rest.prefix { !"/?#".contains($0) }
        guard authority.contains(":"),
            let at = rest[authority.endIndex...].firstIndex(of: "@") ?? authority.lastIndex(of: "@")
        else { return text }
        if at > authority.endIndex, !authority.hasSuffix(":"), let url = AbsoluteURL("http://" + authority) {
            return isLoopback(url.hostName) || url.hostName.contains { ".[".contains($0) } ? text : nil
        }
        let end = rest[at...].prefix { !"/?#".contains($0) }.lastIndex(of: "@") ?? at
        let credentials = rest[..<end].map {
            "/?# ".contains($0) ? URLEncoding.encode(String($0)) : String($0)
        }
        return text[..<rest.startIndex] + credentials.joined() + text[end...]
    }

    /// An IPv6 address keeps its brackets.
    package var hostName: String { Self.hostName(in: authority) }

    package var port: Int { Int(authority.dropFirst(hostName.count + 1)) ?? (scheme == "https" ? 443 : 80) }

    /// The authority without a port that the scheme implies.
    package var shortAuthority: String {
        authority == hostName + (scheme == "https" ? ":443" : ":80") ? hostName : authority
    }

    package var origin: String { "\(scheme)://\(shortAuthority)" }

    package static func isLoopback(_ host: String) -> Bool {
        ["localhost", "::1", "[::1]"].contains(host.lowercased())
            || (host.hasPrefix("127.") && host.allSatisfy { $0 == "." || $0.isNumber })
    }

    package static func hostName(in authority: String) -> String {
        let bytes = authority.utf8
        guard let end = bytes.lastIndex(where: { !$0.isDigit }), bytes[end] == UInt8(ascii: ":") else {
            return authority
        }
        return String(authority[..<end])
    }
}
