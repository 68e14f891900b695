import Domain
import Foundation
import Observation

/// The logic of a screen that sends a message.
@MainActor @Observable
public final class SendViewModel {
    /// Its words.
    public var wording: Frontdesk.Wording

    private var sendFailure: Frontdesk.Failure?
    private var machine: SendMessageViewModel = SendMessageViewModel()
    @ObservationIgnored private var keys: IdempotencyKeys<[UInt8]> = IdempotencyKeys()
    private let sender: any MessageSending

    /// Makes an empty screen. A ``Frontdesk`` is a sender.
    public init(sender: any MessageSending, wording: Frontdesk.Wording = Frontdesk.Wording()) {
        self.sender = sender
        self.wording = wording
    }

    /// What the text box shows. Edits are ignored while it is being sent.
    public var message: String {
        get { machine.message }
        set {
            // The machine is one message's, so the text after a success starts the next.
            if machine.state == .sent { machine = SendMessageViewModel() }
            _ = machine.edit(newValue)
        }
    }

    /// Whether the message is being sent.
    public var isSending: Bool { machine.state == .sending }
    /// "Sending..." while the message is being sent, and otherwise "Send".
    public var buttonTitle: String { isSending ? wording.sending : wording.send }
    /// Whether the message is blank, is too long, or is being sent.
    public var isSendingDisabled: Bool { machine.isSendingDisabled || !faults.isEmpty }
    /// What is wrong with the message, or else why the latest try failed.
    public var failure: Frontdesk.Failure? { faults.isEmpty ? sendFailure : .invalid(faults) }
    /// The ``failure`` in words. For an error of an app's own sender, that is its `localizedDescription`.
    public var errorText: String? { failure.map(wording.text) }

    /// Sends the message, unless that is disabled. Success clears the text, and failure keeps it. So does
    /// cancelling the task, which shows no error and does not call back what the server already has.
    public func send() async {
        guard !isSendingDisabled, case .deliver(let text) = machine.send() else { return }
        sendFailure = nil
        do {
            try await sender.send(text, id: keys.key(for: Array(text.utf8)))
            keys = IdempotencyKeys()
            _ = machine.succeed()
        } catch is CancellationError {
            _ = machine.cancel()
        } catch {
            sendFailure = error as? Frontdesk.Failure ?? .other(error.localizedDescription)
            _ = machine.fail(with: error.localizedDescription)
        }
    }

    /// As a draft, which may be blank.
    private var faults: [Frontdesk.FieldError] {
        Frontdesk.FieldError.all {
            _ = try MessageInput(text: .value(message), state: "draft").validatedForCreating(channels: [
                Envelope.defaultChannel
            ]) { _, _, _ in }
        }
    }
}
