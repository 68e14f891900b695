import Domain
import FrontdeskAPI
import FrontdeskGateways
import FrontdeskHTTP
import FrontdeskStorage

/// A value that an option cannot take. It never quotes the value, which may be a secret.
struct BadValue: Error {
    /// Continues "must be".
    let expectation: String

    init(_ expectation: String) { self.expectation = expectation }
}

/// The kinds of value that options take.
enum OptionParser {
    static func flag(_ text: String) throws(BadValue) -> Bool {
        try needed(Bool(typed: text), Bool.typedForms)
    }

    static func number(in range: ClosedRange<Int>) -> @Sendable (String) throws(BadValue) -> Int {
        { text throws(BadValue) in
            try needed(
                Int(text).flatMap { range.contains($0) ? $0 : nil },
                "a number from \(range.lowerBound) to \(range.upperBound)")
        }
    }

    static func choice<Choice: CaseIterable & RawRepresentable<String>>(_ text: String) throws(BadValue)
        -> Choice
    {
        try needed(
            Choice(rawValue: text.lowercased()),
            "one of " + Choice.allCases.map(\.rawValue).joined(separator: ", "))
    }

    static func geocoder(_ text: String) throws(BadValue) -> WebGeocoder.Provider? {
        text.lowercased() == "none"
            ? nil
            : try needed(WebGeocoder.Provider(rawValue: text.lowercased()), "one of none, nominatim, photon")
    }

    static func host(_ text: String) throws(BadValue) -> String {
        let host = text.filter { $0 != "[" && $0 != "]" }
        let isHost = !host.isEmpty && host.count { $0 == ":" } != 1 && !host.contains("/")
        return try needed(isHost ? host : nil, "a name or an address with no port, like 0.0.0.0")
    }

    static func store(_ text: String) throws(BadValue) -> SQLStore.Location {
        if text == "memory" || text == ":memory:" { return .memory }
        let scheme = text.prefix { $0 != ":" }.lowercased()
        let rest = text.dropFirst(scheme.count)
        if ["postgres", "postgresql"].contains(scheme), rest.hasPrefix("://") {
            return .postgres(url: scheme + rest)
        }
        // Each of these would otherwise become a new file of that name.
        let words = [
            "memory", "in-memory", "inmemory", "postgres", "postgresql", "sqlite", "sqlite3", "file",
        ]
        let isNoPath =
            text.isEmpty || rest.hasPrefix("://") || text.lowercased() == ":memory:"
            || words.contains(scheme.trimmed)
        return try needed(
            isNoPath || text.contains("dbname=") ? nil : .file(path: text),
            "a path, memory in lower case, or a postgres:// URL. For a file with such a name, put ./ before it"
        )
    }

    static func token(_ text: String) throws(BadValue) -> String {
        let isSendable = !text.isEmpty && text.utf8.allSatisfy { $0 > 0x20 && $0 < 0x7F }
        return try needed(
            isSendable ? text : nil,
            "visible ASCII with no spaces, and not empty. `openssl rand -hex 32` makes one")
    }

    static func secret(_ text: String) throws(BadValue) -> WebhookSecret {
        try needed(
            WebhookSecret(text),
            "whsec_ and the base64 of 24 to 64 bytes. `openssl rand -base64 32` makes those")
    }

    static func url(_ text: String) throws(BadValue) -> AbsoluteURL {
        try needed(
            AbsoluteURL(escapingPassword(in: text)), "an http:// or https:// URL"
        )
    }

    static func channel(_ text: String) throws(BadValue) -> (name: String, url: ChannelURL) {
        let name = text.prefix { $0 != "=" }
        guard name.count < text.count, (1...32).contains(name.count), name != Envelope.inbox,
            name.allSatisfy({ $0.isASCII && ($0.isLowercase || $0.isNumber || $0 == "_") })
        else {
            throw BadValue(
                "NAME=URL, with a name of up to 32 lower-case letters, digits and _, other than inbox")
        }
        let url = try needed(
            ChannelURL(escapingPassword(in: String(text[name.endIndex...].dropFirst()))),
            "a URL like https://…, slack+https://…, discord+https://…, ntfy+https://…, smtp://user:password@host:587 "
                + "or smtps://…. Write a % in a password as %25")
        return (String(name), url)
    }

    static func mailbox(_ text: String) throws(BadValue) -> Mailbox {
        try needed(Mailbox(text), "one address, like desk@example.com or Studio <desk@example.com>")
    }

    static func baseURL(_ text: String) throws(BadValue) -> AbsoluteURL {
        let url = try url(text)
        return try needed(url.query.isEmpty ? url : nil, "a URL with no query")
    }

    static func publicURL(_ text: String) throws(BadValue) -> AbsoluteURL {
        let url = try baseURL(text)
        return try needed(url.credentials.isEmpty ? url : nil, "a URL with no user or password")
    }

    /// An app's web view may have a scheme of its own, like `capacitor://localhost`.
    static func origins(_ text: String) throws(BadValue) -> [String] {
        try text.lowercased().items(separatedBy: ",").map { item throws(BadValue) in
            if item == "*" { return item }
            let scheme = item.prefix { $0 != ":" }
            let url = AbsoluteURL(scheme.hasPrefix("http") ? item : "http" + item.dropFirst(scheme.count))
            guard let url, url.path.isEmpty, url.query.isEmpty else {
                throw BadValue("*, or an origin with no path, like https://app.example.com")
            }
            return scheme.hasPrefix("http") ? url.origin : "\(scheme)://\(url.authority)"
        }
    }

    static func name(_ text: String) throws(BadValue) -> String {
        var check = Validation()
        let name = check.singleLine(text, "name", limit: 100)
        return try needed(check.errors.isEmpty ? name : nil, "one line of up to 100 characters")
    }

    static func rate(_ text: String) throws(BadValue) -> RateLimiter.Rate? {
        guard text.lowercased() != "none" else { return nil }
        let parts = text.items(separatedBy: "/")
        guard parts.count == 2, let count = Int(parts[0]), count > 0, let period = duration(parts[1]),
            period >= .seconds(1)
        else {
            throw BadValue("none, or a number of writes and a time of a second or more, like 20/10m")
        }
        return RateLimiter.Rate(count: count, per: period)
    }

    static func ranges(_ text: String) throws(BadValue) -> [IPRange] {
        guard text.lowercased() != "none" else { return [] }
        return try text.items(separatedBy: ",").map { item throws(BadValue) in
            try needed(IPRange(item), "an IP address, a range like 10.0.0.0/8, or none")
        }
    }

    static func timeout(_ text: String) throws(BadValue) -> Duration {
        try needed(
            duration(text).flatMap { $0 >= .milliseconds(1) ? $0 : nil },
            "a time above zero and up to a year, like 500ms, 15s, 5m or 2h")
    }

    static func lifetime(_ text: String) throws(BadValue) -> Duration {
        try needed(TypedDuration.lifetime(text), TypedDuration.lifetimeForms)
    }

    static func schedule(_ text: String) throws(BadValue) -> [Duration] {
        guard text.lowercased() != "none" else { return [] }
        return try text.split(separator: ",", omittingEmptySubsequences: false).map { item throws(BadValue) in
            try needed(
                duration(String(item).trimmed),
                "none, or comma-separated times of up to a year, like 500ms,15s,5m,2h")
        }
    }

    private static func duration(_ text: String) -> Duration? {
        TypedDuration(text).flatMap { $0.duration <= .hours(24 * 366) ? $0.duration : nil }
    }

    private static func escapingPassword(in text: String) throws(BadValue) -> String {
        try needed(
            AbsoluteURL.escapingPassword(in: text),
            "an unambiguous URL. Write a / in the password as %2F, and an @ in the path as %40"
        )
    }

    private static func needed<Value>(_ value: Value?, _ expectation: String) throws(BadValue) -> Value {
        guard let value else { throw BadValue(expectation) }
        return value
    }
}
