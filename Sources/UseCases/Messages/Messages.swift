import Domain

/// What clients can do with messages.
package struct Messages: Sendable {
    private let context: UseCaseContext
    /// With none, Frontdesk is itself the inbox, and a message is sent by being stored.
    private let sender: (any MessageSender)?

    package init(context: UseCaseContext, sender: (any MessageSender)?) {
        self.context = context
        self.sender = sender
    }

    package func create(_ input: MessageInput, _ conditions: Conditions = Conditions()) async throws
        -> Message
    {
        let (text, sends) = try input.validatedForCreating { sender?.objection(to: $0) }
        return try await context.write { write in
            try write.once(conditions, find: write.messages.find) {
                var message = Message(metadata: write.newMetadata(), text: text)
                if sends { try send(&message, allowingRetries: input.allowsRetries, in: write) }
                return try write.create(message, in: write.messages)
            }
        }
    }

    package func find(_ id: ID) async throws -> Message {
        try await context.lookUp { try $0.messages.find(id) }.found()
    }

    package func list(in state: Message.State?, _ page: PageRequest, until limit: ReadLimit = .none)
        async throws -> Page<Message>
    {
        try await context.store.read(until: limit) { try $0.messages.list(in: state, page) }
    }

    package func attempts(of id: ID, _ page: PageRequest, until limit: ReadLimit = .none) async throws
        -> Page<Attempt>
    {
        try await context.store.read(until: limit) {
            try $0.messages.attempts(of: $0.messages.find(id).found().id, page)
        }
    }

    package func patch(
        _ id: ID, _ input: MessageInput, _ conditions: Conditions = Conditions()
    ) async throws -> Message {
        try await change(id, conditions) { message, _ in
            try message.edit(input.validatedText(patching: message))
        }
    }

    package func send(
        _ id: ID, allowingRetries: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws -> Message {
        try await change(id, conditions) { try send(&$0, allowingRetries: allowingRetries, in: $1) }
    }

    package func cancel(_ id: ID, _ conditions: Conditions = Conditions()) async throws -> Message {
        try await change(id, conditions) { message, write in
            if let lease = try write.jobs.find(.delivery, for: id)?.lease, lease.expiresAt > write.now {
                throw Refusal.attemptInFlight
            }
            try message.cancel()
            try write.jobs.scheduleDelivery(of: message, writtenAt: write.now)
        }
    }

    package func delete(_ id: ID, _ conditions: Conditions = Conditions()) async throws {
        try await context.write { write in
            try write.delete(write.checked(write.messages.find(id), conditions), from: write.messages)
            try write.jobs.delete(.delivery, for: id)
        }
    }

    /// The message once the first attempt at sending it has ended, or as it was last seen.
    /// This cannot fail, since the write before it has succeeded and must be reported so.
    package func awaitFirstAttempt(of message: Message, atMost patience: Duration) async -> Message {
        let deadline = ContinuousClock.now + patience
        return await context.store.signals.messages.watching(message.id) { changed in
            var message = message
            while message.queued?.failureCount == 0 {
                let (mark, isLastLook) = (
                    changed.mark, changed.isClosed || Task.isCancelled || .now >= deadline
                )
                guard let latest = try? await find(message.id) else { break }
                message = latest
                if isLastLook { break }
                if message.queued?.failureCount == 0 { await changed.wait(since: mark, until: deadline) }
            }
            return message
        }
    }

    /// Presses Send, and does what the view model asks for.
    private func send(_ message: inout Message, allowingRetries: Bool, in write: WriteContext) throws {
        switch message.send(at: write.now, allowingRetries: allowingRetries) {
        case .deliver(let text):
            guard let sender else { return try message.succeed(at: write.now) }
            var validation = Validation()
            if let objection = sender.objection(to: text) { validation.reject("text", .tooLong, objection) }
            try validation.requireValid()
            try write.jobs.scheduleDelivery(of: message, writtenAt: write.now)
        case .refuse(let objection): throw Refusal(objection)
        case .render: break
        }
    }

    private func change(
        _ id: ID, _ conditions: Conditions,
        _ step: @escaping @Sendable (inout Message, WriteContext) throws -> Void
    ) async throws -> Message {
        try await context.write { write in
            try write.once(conditions, find: write.messages.find) {
                var message = try write.checked(write.messages.find(id), conditions)
                try step(&message, write)
                return try write.update(message, in: write.messages)
            }
        }
    }
}
