import Domain
import Foundation

/// What ``SendViewModel`` hands its text to.
///
/// As with every view model's protocol, a class on the main actor or off it, an actor or a struct can conform.
public protocol MessageSending {
    /// Returns once `text` is delivered, or throws an error whose `localizedDescription` says why it is not.
    ///
    /// The `id` stays the same when the user tries the same text again, so that it need not arrive twice.
    @MainActor func send(_ text: String, id: UUID) async throws
}

extension Frontdesk: MessageSending {
    /// Makes one attempt on the default channel, and waits for its outcome. A second call with the same `id`
    /// tries the same message again, unless it has been sent. It throws a ``Failure``, or `CancellationError`.
    nonisolated public func send(_ text: String, id: UUID) async throws {
        do { try await deliver(text, id: id) } catch { throw Failure(unlessCancelled: error) ?? error }
    }

    private func deliver(_ text: String, id: UUID) async throws {
        var key = id
        // Staff may have deleted the message that failed, or changed its text. Each try then passes it by, to the
        // same next key.
        for _ in 0..<8 {
            do {
                if let message = try await attempt(text, key: key) { return try message.requireSent() }
            } catch let problem as Problem where problem.code == .notFound {}
            var bytes = key.uuid
            bytes.15 &+= 1
            key = UUID(uuid: bytes)
        }
        try await attempt(text, key: UUID())?.requireSent()
    }

    /// `nil` if the message of this key has another text by now.
    private func attempt(_ text: String, key: UUID) async throws -> Message? {
        // A repeat with the same key creates nothing, and gives the message as it is by then.
        func read(waiting: Bool) async throws -> Message {
            try await create(
                Message.Details(text: text), retrying: false, waiting: waiting, idempotencyKey: key)
        }
        var message = try await read(waiting: false)
        if message.state == .failed || message.state == .draft {
            guard message.text.trimmed == text.trimmed else { return nil }
            message = try await sendMessage(message.id, retrying: false)
        }
        var hasWaited = false
        while message.state == .sending, message.lastError == nil {
            // A proxy may have dropped the wish to wait.
            if exchange(&hasWaited, with: true) { try await pause(.milliseconds(250)) }
            message = try await read(waiting: true)
        }
        return message
    }
}

extension Frontdesk.Message {
    fileprivate func requireSent() throws {
        guard state != .sent else { return }
        throw Frontdesk.Failure.notDelivered(
            reason: lastError
                ?? (state == .draft ? "The message was cancelled." : "The message has not been sent yet."))
    }
}
