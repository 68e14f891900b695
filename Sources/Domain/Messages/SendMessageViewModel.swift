/// The send screen as a state machine. Each event returns what should happen next; none does I/O.
package struct SendMessageViewModel: Equatable, Sendable {
    package enum State: String, CaseIterable, Sendable {
        case draft, sending, sent, failed
    }

    package enum Action: Equatable, Sendable {
        /// Hand this text to a `MessageSender`, and report back with `succeed` or `fail`.
        case deliver(String)
        /// Draw the new state.
        case render
        /// The event was not allowed, and changed nothing.
        case refuse(Objection)
    }

    package enum Objection: Equatable, Sendable {
        case blank, alreadySending, alreadySent, notSending
    }

    package private(set) var text: String
    package private(set) var state: State
    package private(set) var errorText: String?

    package init(text: String = "", state: State = .draft, errorText: String? = nil) {
        self.text = text
        self.state = state
        self.errorText = state == .failed ? errorText : nil
    }

    /// What the text box shows.
    package var message: String { state == .sent ? "" : text }
    package var buttonTitle: String { state == .sending ? "Sending..." : "Send" }
    package var isSendingDisabled: Bool { objectionToEditing != nil || text.isBlank }

    package mutating func edit(_ newText: String) -> Action {
        if let objectionToEditing { return .refuse(objectionToEditing) }
        text = newText
        return .render
    }

    package mutating func send() -> Action {
        if let objectionToEditing { return .refuse(objectionToEditing) }
        guard !text.isBlank else { return .refuse(.blank) }
        state = .sending
        errorText = nil
        return .deliver(text)
    }

    package mutating func succeed() -> Action { endSending(in: .sent, errorText: nil) }

    package mutating func fail(with reason: String) -> Action { endSending(in: .failed, errorText: reason) }

    package mutating func cancel() -> Action { endSending(in: .draft, errorText: nil) }

    private var objectionToEditing: Objection? {
        switch state {
        case .draft, .failed: nil
        case .sending: .alreadySending
        case .sent: .alreadySent
        }
    }

    private mutating func endSending(in newState: State, errorText: String?) -> Action {
        guard state == .sending else { return .refuse(.notSending) }
        state = newState
        self.errorText = errorText
        return .render
    }
}
