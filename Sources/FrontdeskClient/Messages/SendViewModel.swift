import Domain
import Foundation
import Observation

/// The logic of a screen that sends a message.
@MainActor @Observable
public final class SendViewModel {
    private var machine: SendMessageViewModel = SendMessageViewModel()
    @ObservationIgnored private var keys: IdempotencyKeys<[UInt8]> = IdempotencyKeys()
    private let sender: any MessageSending

    /// Makes an empty screen. A ``Frontdesk`` is a sender.
    public init(sender: any MessageSending) { self.sender = sender }

    /// What the text box shows. Edits are ignored while it is being sent.
    public var message: String {
        get { machine.message }
        set {
            // The machine is one message's, so the text after a success starts the next.
            if machine.state == .sent { machine = SendMessageViewModel() }
            _ = machine.edit(newValue)
        }
    }

    /// "Sending..." while the message is being sent, and otherwise "Send".
    public var buttonTitle: String { machine.buttonTitle }
    /// Whether the message is blank, or is being sent.
    public var isSendingDisabled: Bool { machine.isSendingDisabled }
    /// Why the latest try failed.
    public var errorText: String? { machine.errorText }

    /// Sends the message, unless that is disabled. Success clears the text, and failure keeps it. So does
    /// cancelling the task, which shows no error and does not call back what the server already has.
    public func send() async {
        guard case .deliver(let text) = machine.send() else { return }
        do {
            try await sender.send(text, id: keys.key(for: Array(text.utf8)))
            keys = IdempotencyKeys()
            _ = machine.succeed()
        } catch {
            _ = error.screenText.map { machine.fail(with: $0) } ?? machine.cancel()
        }
    }
}
