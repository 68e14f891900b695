/// One run of the send view model, with what delivering it takes.
package struct Message: Resource {
    package typealias State = SendMessageViewModel.State

    package static let kind: ResourceKind = .message
    package static let textLimit: Int = 4096

    package var metadata: Metadata
    package private(set) var viewModel: SendMessageViewModel
    /// Counts the changes of the text, so that a receiver can tell a repeat from a new text.
    package var textRevision: Int
    /// How many attempts have ended.
    package var attemptCount: Int
    package var lastError: String?
    package var sentAt: Instant?
    /// Present exactly while the state is `sending`.
    package var queued: QueueEntry?

    /// An unsent draft.
    package init(metadata: Metadata, text: String) {
        self.init(
            metadata: metadata, text: text, state: .draft, textRevision: 1, attemptCount: 0, lastError: nil,
            sentAt: nil, queued: nil)
    }

    package init(
        metadata: Metadata, text: String, state: State, textRevision: Int, attemptCount: Int,
        lastError: String?, sentAt: Instant?, queued: QueueEntry?
    ) {
        self.metadata = metadata
        self.viewModel = SendMessageViewModel(text: text, state: state, errorText: lastError)
        self.textRevision = textRevision
        self.attemptCount = attemptCount
        self.lastError = lastError
        self.sentAt = sentAt
        self.queued = queued
    }

    package var text: String { viewModel.text }
    package var state: State { viewModel.state }

    /// The text that the message already has is no edit, so a fetched message can be sent back in any state.
    package mutating func edit(_ newText: String) throws(Refusal) {
        guard !newText.utf8.elementsEqual(text.utf8) else { return }
        try Self.check(viewModel.edit(newText))
        textRevision += 1
    }

    /// Presses Send. It is for the caller to carry out `.deliver`.
    package mutating func send(at now: Instant, allowingRetries: Bool) -> SendMessageViewModel.Action {
        let action = viewModel.send()
        if case .deliver = action {
            lastError = nil
            queued = QueueEntry(
                since: now, nextAttemptAt: now, allowsRetries: allowingRetries, failureCount: 0)
        }
        return action
    }

    package mutating func succeed(at now: Instant) throws(Refusal) {
        try Self.check(viewModel.succeed())
        (sentAt, lastError, queued) = (max(now, metadata.createdAt), nil, nil)
    }

    package mutating func fail(with reason: String) throws(Refusal) {
        try Self.check(viewModel.fail(with: reason))
        (lastError, queued) = (reason, nil)
    }

    package mutating func cancel() throws(Refusal) {
        try Self.check(viewModel.cancel())
        queued = nil
    }

    private static func check(_ action: SendMessageViewModel.Action) throws(Refusal) {
        if case .refuse(let objection) = action { throw Refusal(objection) }
    }
}

extension Refusal {
    package init(_ objection: SendMessageViewModel.Objection) {
        self =
            switch objection {
            case .alreadySending: .alreadySending
            case .alreadySent: .alreadySent
            case .notSending: .notSending
            case .blank:
                .invalid([
                    FieldError(field: "text", code: .required, message: "text is needed to send a message.")
                ])
            }
    }
}
