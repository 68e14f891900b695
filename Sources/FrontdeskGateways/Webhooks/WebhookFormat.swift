import Domain
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

/// What each kind of receiver expects. In all of them the user's text stays text.
package enum WebhookFormat: String, CaseIterable, Sendable {
    case standard, slack, discord, ntfy

    private static let slackEscapes: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;"]

    package var kind: ChannelKind {
        switch self {
        case .standard: .standard
        case .slack: .slack
        case .discord: .discord
        case .ntfy: .ntfy
        }
    }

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

    /// What ntfy takes beside the body.
    func headers(for envelope: Envelope) -> [String] {
        guard self == .ntfy else { return [] }
        return (envelope.title.map { ["Title: \(EncodedWords.word(Array($0.utf8)))"] } ?? [])
            + (envelope.priority == Envelope.defaultPriority ? [] : ["X-Priority: \(envelope.priority)"])
    }

    func body(for delivery: Delivery) -> [UInt8] {
        let text = escaped(delivery.text)
        let title = delivery.envelope.title.map(escaped)
        switch self {
        case .ntfy: return Array(text.utf8)
        case .standard:
            return JSONWriter.object { json in
                json.member("type", "message.sent")
                json.member("timestamp", delivery.queuedAt.description)
                json.name("data")
                json.object { data in
                    data.member("id", delivery.message.id.description)
                    data.member("text", text)
                    data.member("to", delivery.envelope.to)
                    data.member("title", title)
                    data.member("priority", delivery.envelope.priority)
                    data.member("cause", delivery.message.cause)
                }
            }
        case .slack:
            // The block is what the channel shows; `text` is for notifications.
            return JSONWriter.object { json in
                json.member("text", text)
                json.member("mrkdwn", false)
                json.member("unfurl_links", false)
                json.member("unfurl_media", false)
                let header = title.map { [Self.slackBlock("header", $0)] } ?? []
                json.member("blocks", header + [Self.slackBlock("section", text)])
            }
        case .discord:
            let suppressEmbeds = 4
            return JSONWriter.object { json in
                // Only an embed has a title. Its links get no previews.
                if let title {
                    json.member(
                        "embeds",
                        [JSON.object([.init("title", .string(title)), .init("description", .string(text))])])
                } else {
                    json.member("content", text)
                    json.member("flags", suppressEmbeds)
                }
                json.member("allowed_mentions", JSON.object([.init("parse", .array([]))]))
            }
        }
    }

    /// Lengths are counted the strictest way that the provider might.
    func checkLengths(text: String, title: String?, _ validation: inout Validation) {
        func check(_ field: String, _ text: String?, atMost limit: Int, for provider: String) {
            let text = escaped(text ?? "")
            let (length, unit) =
                self == .ntfy ? (text.utf8.count, "bytes") : (text.utf16.count, "characters once escaped")
            if length > limit {
                validation.reject(
                    field, .tooLong, "has \(length) \(unit); the limit for \(provider) is \(limit).")
            }
        }
        switch self {
        case .standard: break
        case .slack:
            check("text", text, atMost: 3000, for: "Slack")
            check("title", title, atMost: 150, for: "Slack")
        case .discord:
            check("text", text, atMost: 2000, for: "Discord")
            check("title", title, atMost: 256, for: "Discord")
        case .ntfy: check("text", text, atMost: 4095, for: "ntfy")
        }
    }

    /// Whether trying again after this status is pointless. Discord even punishes it.
    func isFinal(_ status: Int) -> Bool {
        [400, 410, 413, 422].contains(status) || (self != .standard && [401, 403, 404].contains(status))
    }

    private static func slackBlock(_ type: String, _ text: String) -> JSON {
        let plain = JSON.object([
            .init("type", .string("plain_text")), .init("text", .string(text)), .init("emoji", .bool(false)),
        ])
        return .object([.init("type", .string(type)), .init("text", plain)])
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
        var result = ""
        var rest = text.unicodeScalars[...]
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
