/// One run of the send view model, with what delivering it takes.
package struct Message: Resource {
    package typealias State = SendMessageViewModel.State

    /// Who has made a message, which decides who may see it. The numbers are stored.
    package enum Origin: Int, CaseIterable, Sendable {
        case client = 0
        case notice = 1
        case reminder = 2

        /// What it takes to see such a message, besides the scope for messages. A notice holds a guest's secret link,
        /// and a reminder a to-do's text.
        package var readScope: Scope? { self == .reminder ? .readToDos : writeScope }

        /// What it takes to change or delete one.
        package var writeScope: Scope? {
            switch self {
            case .client: nil
            case .notice: .writeParticipants
            case .reminder: .writeToDos
            }
        }
    }

    package static let kind: ResourceKind = .message
    package static let textLimit: Int = 4096

    package var metadata: Metadata
    package private(set) var viewModel: SendMessageViewModel
    package var envelope: Envelope
    package let cause: Cause?
    /// Counts the changes of what is sent, so that a receiver can tell a repeat from something new.
    package var textRevision: Int
    /// How many attempts have ended.
    package var attemptCount: Int
    package var lastError: String?
    package var sentAt: Instant?
    /// Present exactly while the state is `sending`.
    package var queued: QueueEntry?
    /// Only its `guestKey` can be set in a message that is no notice.
    package var notice: Notice = Notice()

    /// An unsent draft.
    package init(metadata: Metadata, text: String, envelope: Envelope = .blank, cause: Cause? = nil) {
        self.init(
            metadata: metadata, text: text, envelope: envelope, cause: cause, state: .draft, textRevision: 1,
            attemptCount: 0, lastError: nil,
            sentAt: nil, queued: nil)
    }

    package init(
        metadata: Metadata, text: String, envelope: Envelope, cause: Cause?, state: State, textRevision: Int,
        attemptCount: Int,
        lastError: String?, sentAt: Instant?, queued: QueueEntry?
    ) {
        self.metadata = metadata
        self.viewModel = SendMessageViewModel(text: text, state: state, errorText: lastError)
        self.envelope = envelope
        self.cause = cause
        self.textRevision = textRevision
        self.attemptCount = attemptCount
        self.lastError = lastError
        self.sentAt = sentAt
        self.queued = queued
    }

    package var text: String { viewModel.text }
    package var state: State { viewModel.state }
    package var origin: Origin { cause.map { $0.kind.isNotice ? .notice : .reminder } ?? .client }
    package var isNotice: Bool { origin == .notice }

    /// The notices of a queue share its job.
    package func job(at now: Instant, zones: Zones) -> Job? {
        guard let queued else { return nil }
        if let job = queueJob(at: queued.nextAttemptAt, writtenAt: now) { return job }
        let lane = queued.isForInbox ? Envelope.inbox : envelope.channel
        return Job(.delivery, for: id, in: lane, at: queued.nextAttemptAt, writtenAt: now)
    }

    package func change(_ action: Change.Action) -> Change {
        Change(kind: .message, action: action, resourceID: id, origin: origin)
    }

    /// Whether it is queued, and no attempt has ended since.
    package var awaitsFirstAttempt: Bool { queued != nil && lastError == nil }

    /// Whether so many of its attempts have paused its channel that the fault may lie with the message itself.
    package var keepsPausingItsChannel: Bool { queued.map { attemptCount - $0.failureCount >= 3 } ?? false }

    /// What the message already has is no edit, so a fetched message can be sent back in any state.
    package mutating func edit(_ newText: String, _ newEnvelope: Envelope) throws(Refusal) {
        var retimed = envelope
        retimed.sendAt = newEnvelope.sendAt
        let isNew = !newText.utf8.elementsEqual(text.utf8) || newEnvelope != retimed
        guard isNew || newEnvelope != envelope else { return }
        try Self.check(viewModel.edit(newText))
        envelope = newEnvelope
        if isNew { textRevision += 1 }
    }

    /// Presses Send. It is for the caller to carry out `.deliver`.
    package mutating func send(at now: Instant, allowingRetries: Bool, through channel: ChannelKind?)
        -> SendMessageViewModel.Action
    {
        let action = viewModel.send()
        if case .deliver = action {
            lastError = nil
            queued = QueueEntry(
                since: now, nextAttemptAt: max(now, envelope.sendAt ?? now), allowsRetries: allowingRetries,
                failureCount: 0, isForInbox: channel == .inbox)
            if isNotice { queued?.isForMailbox = channel == .email }
        }
        return action
    }

    package mutating func succeed(at now: Instant) throws(Refusal) {
        try Self.check(viewModel.succeed())
        sentAt = max(now, metadata.createdAt)
        lastError = nil
        queued = nil
    }

    package mutating func fail(with reason: String) throws(Refusal) {
        try Self.check(viewModel.fail(with: reason))
        lastError = reason
        queued = nil
    }

    package mutating func cancel() throws(Refusal) {
        try Self.check(viewModel.cancel())
        queued = nil
    }

    /// Makes a draft of a notice that must no longer be sent.
    package mutating func outdate(_ outdating: Outdating) {
        viewModel = SendMessageViewModel(text: text)
        lastError = outdating.explanation
        queued = nil
        notice.isOutdated = true
    }

    /// Brings a notice's words up to date. That is no edit, so a receiver still knows a repeat by its id.
    package mutating func reword(title: String?, text: String) {
        viewModel = SendMessageViewModel(text: text, state: state, errorText: lastError)
        envelope.title = title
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
                .invalid("text", .required, "is needed to send a message.")
            }
    }
}
