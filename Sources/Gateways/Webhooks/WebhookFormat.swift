import Domain
import JSON
import UseCases

/// What each kind of receiver expects. In all of them the user's text stays text.
package enum WebhookFormat: String, CaseIterable, Sendable {
    case standard, slack, discord, ntfy

    private static let slackEscapes: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;"]

    var contentType: String { self == .ntfy ? "text/plain; charset=utf-8" : "application/json" }

    func userAgent(version: String) -> String {
        self == .discord ? "DiscordBot (Frontdesk, \(version))" : "Frontdesk/\(version)"
    }

    /// Without `wait`, Discord answers 204 even for a message that it did not save.
    func url(from url: String) -> String {
        let query = url.drop { $0 != "?" }.dropFirst().split(separator: "&").filter { !$0.hasPrefix("wait=") }
        return self == .discord
            ? url.prefix { $0 != "?" } + "?" + (query + ["wait=true"]).joined(separator: "&") : url
    }

    func body(for delivery: Delivery) -> [UInt8] {
        let text = escaped(delivery.text)
        switch self {
        case .ntfy: return Array(text.utf8)
        case .standard:
            return JSONWriter.object { json in
                json.member("type", "message.sent")
                json.member("timestamp", delivery.queuedAt.description)
                json.name("data")
                json.object { data in
                    data.member("id", delivery.messageID.description)
                    data.member("text", text)
                }
            }
        case .slack:
            // The block is what the channel shows; `text` is for notifications.
            return JSONWriter.object { json in
                json.member("text", text)
                json.member("mrkdwn", false)
                json.member("unfurl_links", false)
                json.member("unfurl_media", false)
                let plain = JSON.object([
                    .init("type", .string("plain_text")), .init("text", .string(text)),
                    .init("emoji", .bool(false)),
                ])
                json.member(
                    "blocks", [JSON.object([.init("type", .string("section")), .init("text", plain)])])
            }
        case .discord:
            let suppressEmbeds = 4
            return JSONWriter.object { json in
                json.member("content", text)
                json.member("allowed_mentions", JSON.object([.init("parse", .array([]))]))
                json.member("flags", suppressEmbeds)
            }
        }
    }

    /// Lengths are counted the strictest way that the provider might.
    func objection(to text: String) -> String? {
        let text = escaped(text)
        let (provider, length, limit, unit): (String, Int, Int, String)
        switch self {
        case .standard: return nil
        case .slack:
            (provider, length, limit, unit) = ("Slack", text.utf16.count, 3000, "characters once escaped")
        case .discord:
            (provider, length, limit, unit) = ("Discord", text.utf16.count, 2000, "characters once escaped")
        case .ntfy: (provider, length, limit, unit) = ("ntfy", text.utf8.count, 4095, "bytes")
        }
        return length > limit ? "has \(length) \(unit); the limit for \(provider) is \(limit)." : nil
    }

    /// Whether trying again after this status is pointless. Discord even punishes it.
    func isFinal(_ status: Int) -> Bool {
        [400, 410, 413, 422].contains(status) || (self != .standard && [401, 403, 404].contains(status))
    }

    /// Works on scalars: `<` with a combining mark is one `Character`, and still a `<` to the receiver.
    private func escaped(_ text: String) -> String {
        switch self {
        case .standard, .ntfy: text
        case .slack:
            text.unicodeScalars.map { Self.slackEscapes[$0] ?? String($0) }.joined()
        case .discord: Self.escapedForDiscord(text)
        }
    }

    /// Discord reads no Markdown inside a link, where a backslash would become a part of the address.
    private static func escapedForDiscord(_ text: String) -> String {
        var (result, rest) = ("", text.unicodeScalars[...])
        while let scalar = rest.first {
            let startsWord =
                result.unicodeScalars.last.map {
                    !$0.isASCII || !(Character($0).isLetter || Character($0).isNumber)
                } ?? true
            let start = String(rest.prefix(8)).lowercased()
            if startsWord, start.hasPrefix("http://") || start.hasPrefix("https://") {
                let link = rest.prefix { $0 != "<" && $0 != "\u{FEFF}" && !$0.properties.isWhitespace }
                result.unicodeScalars += link
                rest = rest[link.endIndex...]
            } else {
                if #"\*_~`|<>#-[]"#.unicodeScalars.contains(scalar) { result += "\\" }
                result.unicodeScalars.append(rest.removeFirst())
            }
        }
        return result
    }
}
