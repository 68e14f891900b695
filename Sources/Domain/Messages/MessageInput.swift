/// A message's fields as a client sent them.
package struct MessageInput: Sendable {
    package var text: Patch<String>
    package var state: String?
    package var allowsRetries: Bool
    package var channel: Patch<String> = .absent
    package var fields: FieldPatch = [:]
    package var sendAt: Patch<Instant> = .absent
    package var validation: Validation = Validation()

    package init(text: Patch<String> = .absent, state: String? = nil, allowsRetries: Bool = true) {
        self.text = text
        self.state = state
        self.allowsRetries = allowsRetries
    }

    /// A new message, and whether to send it or only save it.
    /// - Parameter checkSendable: Adds the faults that its channel finds.
    package func validatedForCreating(
        channels: [String], checkSendable: (String, Envelope, inout Validation) -> Void
    ) throws(Refusal) -> (text: String, envelope: Envelope, sends: Bool) {
        var check = validation
        let wanted = Message.State(rawValue: state ?? "sending")
        if wanted != .draft, wanted != .sending {
            check.reject("state", .invalid, "must be draft or sending.")
        }
        let filled = check.text(text.value, "text", limit: Message.textLimit)
        let envelope = envelope(patching: nil, channels: channels, &check)
        if wanted != .draft { checkSendable(check.require(filled, "text") ?? "", envelope, &check) }
        try check.requireValid()
        return (text.value ?? "", envelope, wanted == .sending)
    }

    /// What `message` has after this patch.
    package func validated(patching message: Message, channels: [String]) throws(Refusal) -> (
        text: String, envelope: Envelope
    ) {
        var check = validation
        if let state, state != message.state.rawValue {
            check.reject("state", .invalid, "cannot be patched. Use the message's send and cancel routes.")
        }
        _ = check.text(text.value, "text", limit: Message.textLimit)
        let envelope = envelope(patching: message.envelope, channels: channels, &check)
        try check.requireValid()
        return (text.applied(to: message.text) ?? "", envelope)
    }

    private func envelope(patching old: Envelope?, channels: [String], _ check: inout Validation) -> Envelope
    {
        var envelope = fields.applied(to: old, &check)
        envelope.channel = check.channel(channel, was: old?.channel, "channel", among: channels)
        envelope.sendAt = sendAt.applied(to: old?.sendAt)
        return envelope
    }
}
