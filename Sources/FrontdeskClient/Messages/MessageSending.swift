import Foundation

/// What ``SendViewModel`` hands its text to.
public protocol MessageSending: Sendable {
    /// Returns once `text` is delivered, or throws an error whose description says why it is not.
    ///
    /// The `id` stays the same when the user tries the same text again, so that it need not arrive twice.
    func send(_ text: String, id: UUID) async throws
}

extension Frontdesk: MessageSending {
    /// Makes one attempt on the default channel, and waits for its outcome. A second call with the same `id`
    /// tries the same message again, unless it has been sent.
    public func send(_ text: String, id: UUID) async throws {
        // A repeat with the same key creates nothing, and gives the message as it is by then.
        func read(waiting: Bool) async throws -> Message {
            try await create(
                Message.Details(text: text), retrying: false, waiting: waiting, idempotencyKey: id)
        }
        var message: Message
        do { message = try await read(waiting: false) } catch let problem as Problem
            where problem.code == .notFound
        {
            // Staff have deleted the one that failed.
            message = try await create(Message.Details(text: text), retrying: false, waiting: true)
            return try message.requireSent()
        }
        if message.state == .failed || message.state == .draft {
            message = try await sendMessage(message.id, retrying: false)
        }
        while message.state == .sending, message.lastError == nil { message = try await read(waiting: true) }
        try message.requireSent()
    }
}

extension Frontdesk.Message {
    private struct NotSent: LocalizedError {
        let errorDescription: String?
    }

    fileprivate func requireSent() throws {
        guard state != .sent else { return }
        throw NotSent(
            errorDescription: lastError
                ?? (state == .draft ? "The message was cancelled." : "The message has not been sent yet."))
    }
}
