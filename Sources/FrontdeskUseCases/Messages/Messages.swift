import Domain
import FrontdeskStorage

/// What clients can do with messages.
package struct Messages: Sendable {
    private let context: UseCaseContext
    private var allows: @Sendable (Scope) -> Bool = { _ in true }

    private var channels: Channels { context.notices.channels }

    package init(context: UseCaseContext) { self.context = context }

    /// For a caller to whom notices and reminders exist only with the scopes that those need.
    package func limited(to token: Token) -> Messages {
        var messages = self
        messages.allows = token.allows
        return messages
    }

    package func create(_ input: MessageInput, _ conditions: Conditions = Conditions()) async throws
        -> Message
    {
        let (text, envelope, sends) = try input.validatedForCreating(
            channels: channels.names
        ) { text, envelope, check in
            if let routed = channels.routed(envelope, &check) { channels.checkSendable(text, routed, &check) }
        }
        return try await context.write { records in
            try conditions.once(in: records, find: records.stored.messages.find) {
                var message = Message(metadata: records.newMetadata(), text: text, envelope: envelope)
                if sends {
                    try Outbox(records).send(&message, allowingRetries: input.allowsRetries)
                }
                return try records.create(message)
            }
        }
    }

    package func find(_ id: ID) async throws -> Message {
        try await context.lookUp { try find(id, in: $0) }.found()
    }

    package func list(_ filter: MessageFilter, _ page: PageRequest, until limit: ReadLimit = .none)
        async throws -> Page<Message>
    {
        var filter = filter
        filter.origins = filter.origins.filter(isVisible)
        guard !filter.origins.isEmpty else { return Page() }
        return try await context.store.read(in: .lists, until: limit) { [filter] in
            try $0.messages.list(filter, page)
        }
    }

    package func attempts(of id: ID, _ page: PageRequest, until limit: ReadLimit = .none) async throws
        -> Page<Attempt>
    {
        try await context.store.read(in: .lists, until: limit) {
            try $0.messages.attempts(of: find(id, in: $0).found().id, page)
        }
    }

    package func patch(
        _ id: ID, _ input: MessageInput, _ conditions: Conditions = Conditions()
    ) async throws -> Message {
        try await change(id, conditions) { message, _ in
            let (text, envelope) = try input.validated(patching: message, channels: channels.names)
            try message.edit(text, envelope)
        }
    }

    package func send(
        _ id: ID, allowingRetries: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws -> Message {
        try await change(id, conditions) { message, records in
            try Outbox(records).send(&message, allowingRetries: allowingRetries)
        }
    }

    /// Sends again each of a channel's failed messages that the caller may change, and that it can take.
    /// A notice that has become untrue is marked as outdated instead.
    package func resend(in channel: String) async throws -> (resentCount: Int, outdatedCount: Int) {
        var filter = MessageFilter(state: .failed, channel: channel)
        filter.origins = filter.origins.filter { $0.writeScope.map(allows) ?? true }
        filter.isOldestFirst = true
        let steps = try await context.inSteps { [filter] records, request in
            let page = try records.stored.messages.list(filter, request)
            return (page.next, try page.items.compactMap(Outbox(records).resend))
        }
        let outdatedCount = steps.joined().count { $0 == .draft }
        return (steps.joined().count - outdatedCount, outdatedCount)
    }

    package func cancel(_ id: ID, _ conditions: Conditions = Conditions()) async throws -> Message {
        try await change(id, conditions) { message, records in
            if let needed = message.job(at: records.now, zones: records.zones),
                let job = try records.stored.jobs.find(needed.kind, for: needed.subjectID), !job.hasGivenUp,
                let lease = job.lease, lease.expiresAt > records.now
            {
                throw Refusal.attemptInFlight
            }
            try message.cancel()
        }
    }

    package func delete(_ id: ID, _ conditions: Conditions = Conditions()) async throws {
        try await context.write { records in
            try records.delete([conditions.check(findToChange(id, in: records.stored), at: records.now)])
        }
    }

    /// The message once the first attempt at sending it has ended, or as it was last seen.
    /// This cannot fail, since the write before it has succeeded and must be reported so.
    package func awaitFirstAttempt(of message: Message, atMost patience: Duration) async -> Message {
        if let sendAt = message.envelope.sendAt, sendAt > context.clock.now + patience { return message }
        let deadline = ContinuousClock.now + patience
        return await context.store.signals.messages.watching(message.id) { changed in
            var message = message
            while message.awaitsFirstAttempt {
                let mark = changed.mark
                let isLastLook = changed.isClosed || Task.isCancelled || .now >= deadline
                guard let latest = try? await find(message.id) else { break }
                message = latest
                if isLastLook { break }
                if message.awaitsFirstAttempt { await changed.wait(since: mark, until: deadline) }
            }
            return message
        }
    }

    private func find(_ id: ID, in stored: Transaction) throws -> Message? {
        try stored.messages.find(id).flatMap { isVisible($0.origin) ? $0 : nil }
    }

    private func findToChange(_ id: ID, in stored: Transaction) throws -> Message {
        let message = try find(id, in: stored).found()
        if let scope = message.origin.writeScope, !allows(scope) { throw Refusal.missingScope(scope) }
        return message
    }

    private func isVisible(_ origin: Message.Origin) -> Bool { origin.readScope.map(allows) ?? true }

    private func change(
        _ id: ID, _ conditions: Conditions,
        _ step: @escaping @Sendable (inout Message, Records) throws -> Void
    ) async throws -> Message {
        try await context.write { records in
            try conditions.once(in: records, find: records.stored.messages.find) {
                let old = try conditions.check(findToChange(id, in: records.stored), at: records.now)
                var message = old
                try step(&message, records)
                return try records.update(old, to: message)
            }
        }
    }
}
