import Domain

/// A named way for messages to go.
package struct Channel: Sendable {
    package let name: String
    package let kind: ChannelKind
    /// With none, Frontdesk is itself the inbox, and a message is sent by being stored.
    package let sender: (any MessageSender)?
    /// The least time from the start of one attempt to that of the next.
    let interval: Duration?

    package init(_ name: String, kind: ChannelKind, sender: (any MessageSender)?, perMinute: Int? = nil) {
        self.name = name
        self.kind = kind
        self.sender = sender
        interval = perMinute.map { .milliseconds((60_000 + $0 - 1) / $0) }
    }
}

/// The channels of this run.
package struct Channels: Sendable {
    /// By name.
    package let all: [Channel]
    let names: [String]
    package let kinds: [String: ChannelKind]

    /// Adds the inbox, which is also the default unless there is another.
    package init(_ configured: [Channel] = []) {
        let inboxes = [Envelope.inbox, Envelope.defaultChannel].filter {
            !configured.map(\.name).contains($0)
        }
        all = (configured + inboxes.map { Channel($0, kind: .inbox, sender: nil) }).sorted {
            $0.name < $1.name
        }
        names = all.map(\.name)
        kinds = Dictionary(all.map { ($0.name, $0.kind) }) { $1 }
    }

    package subscript(name: String) -> Channel? { all.first { $0.name == name } }

    /// With the channel that reaches its recipient, if it names none. `nil` after rejecting the recipient.
    func routed(_ envelope: Envelope, _ validation: inout Validation) -> Envelope? {
        validation.channel(envelope.channel, reaching: envelope.to, "to", among: kinds).map { name in
            var routed = envelope
            routed.channel = name
            return routed
        }
    }

    /// Adds whatever keeps this message from going out.
    func checkSendable(_ text: String, _ envelope: Envelope, _ validation: inout Validation) {
        guard let channel = self[envelope.channel] else {
            return validation.reject(unknownChannel: "channel", among: names)
        }
        channel.kind.check(recipient: envelope.to, "to", &validation)
        channel.sender?.checkLengths(text: text, title: envelope.title, &validation)
    }
}
