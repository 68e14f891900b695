/// A message's fields as a client sent them.
package struct MessageInput: Sendable {
    package var text: Patch<String>
    package var state: String?
    package var allowsRetries: Bool
    package var validation: Validation = Validation()

    package init(
        text: Patch<String> = .absent, state: String? = nil, allowsRetries: Bool = true
    ) {
        self.text = text
        self.state = state
        self.allowsRetries = allowsRetries
    }

    /// The text of a new message, and whether to send it or only save it.
    /// - Parameter objection: Why the receiver could not take a text, as the end of a sentence that starts "text".
    package func validatedForCreating(objection: (String) -> String?) throws(Refusal) -> (
        text: String, sends: Bool
    ) {
        var validation = validation
        let wanted = Message.State(rawValue: state ?? "sending")
        if wanted != .draft, wanted != .sending {
            validation.reject("state", .invalid, "must be draft or sending.")
        }
        let filled = validation.text(text.value, "text", limit: Message.textLimit)
        if wanted != .draft, let objection = validation.require(filled, "text").flatMap(objection) {
            validation.reject("text", .tooLong, objection)
        }
        try validation.requireValid()
        return (text.value ?? "", wanted == .sending)
    }

    /// The text that `message` has after this patch.
    package func validatedText(patching message: Message) throws(Refusal) -> String {
        var validation = validation
        if let state, state != message.state.rawValue {
            validation.reject(
                "state", .invalid, "cannot be patched. Use the message's send and cancel routes.")
        }
        _ = validation.text(text.value, "text", limit: Message.textLimit)
        try validation.requireValid()
        return text.applied(to: message.text) ?? ""
    }
}
