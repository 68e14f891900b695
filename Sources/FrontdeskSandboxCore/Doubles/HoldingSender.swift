import Domain
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWaiting
import FrontdeskWire
import Synchronization

/// A sender that succeeds, fails, or holds each message until it is told which.
package final class HoldingSender: MessageSender {
    package enum Mode: String, CaseIterable, Sendable {
        case succeed, hold, fail
    }

    private static let defaultErrorText: String = "The message could not be sent."

    private struct State {
        var mode = Mode.succeed
        var errorText = defaultErrorText
        var received: [Delivery] = []
        var held: [CheckedContinuation<DeliveryOutcome, Never>] = []
    }

    private let state = Mutex(State())
    private let signal: Signal

    /// - Parameter signal: Fired when a message arrives.
    package init(mode: Mode = .succeed, signal: Signal = Signal()) {
        self.signal = signal
        set(mode: mode)
    }

    package var mode: Mode { state.withLock { $0.mode } }
    package var errorText: String { state.withLock { $0.errorText } }
    package var received: [Delivery] { state.withLock { $0.received } }
    package var pendingMessageCount: Int { state.withLock { $0.held.count } }

    /// The channels that it stands in for.
    package func channels(mailPerMinute: Int? = nil) -> [Channel] {
        [
            Channel(Envelope.defaultChannel, kind: .standard, sender: self),
            Channel("mail", kind: .email, sender: self, perMinute: mailPerMinute),
        ]
    }

    package func checkLengths(text: String, title: String?, _ validation: inout Validation) {}

    package func send(_ delivery: Delivery) async -> DeliveryOutcome {
        await withCheckedContinuation { continuation in
            let outcome: DeliveryOutcome? = state.withLock { state in
                state.received.append(delivery)
                switch state.mode {
                case .succeed: return DeliveryOutcome(.delivered)
                case .fail: return DeliveryOutcome(.failed(reason: state.errorText))
                case .hold:
                    state.held.append(continuation)
                    return nil
                }
            }
            if let outcome { continuation.resume(returning: outcome) }
            signal.fire()
        }
    }

    /// Keeps what is not given. Messages that are held stay held.
    package func set(mode: Mode?, errorText: String? = nil) {
        state.withLock { ($0.mode, $0.errorText) = (mode ?? $0.mode, errorText ?? $0.errorText) }
    }

    package func waitUntil(pendingMessageCount count: Int) async {
        await signal.wait { pendingMessageCount == count }
    }

    package func releasePending() { endPending(.delivered) }

    package func failPending(with errorText: String) { endPending(.failed(reason: errorText)) }

    /// Back to how it started, failing what it holds.
    func reset() {
        let old = state.withLock { exchange(&$0, with: State()) }
        for send in old.held {
            send.resume(returning: DeliveryOutcome(.rejected(reason: "The sandbox was reset.")))
        }
    }

    private func endPending(_ verdict: DeliveryOutcome.Verdict) {
        for send in state.withLock({ exchange(&$0.held, with: []) }) {
            send.resume(returning: DeliveryOutcome(verdict))
        }
    }
}

extension HoldingSender: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("mode", mode.rawValue)
            json.member("errorText", errorText)
            json.member("pendingMessageCount", pendingMessageCount)
            json.name("received")
            json.array(received) { json, delivery in
                json.object { json in
                    json.member("id", delivery.message.id)
                    json.member("messageIds", delivery.messages.map(\.id.description))
                    json.member("text", delivery.text)
                    delivery.envelope.writeFields(to: &json)
                    json.member("cause", delivery.message.cause)
                    json.member("calendar", delivery.calendar)
                }
            }
        }
    }
}

extension Delivery {
    /// The calendar files that its e-mail would have, one after the other.
    package var calendar: String? {
        let files = Invitation.all(for: calendarEntries, from: "desk@example.com", to: envelope.to ?? "")
        return files.isEmpty ? nil : files.map(\.text).joined()
    }
}
