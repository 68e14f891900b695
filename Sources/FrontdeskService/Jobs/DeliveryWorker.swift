import Domain
import FrontdeskTelemetry
import FrontdeskUseCases
import Synchronization

/// Makes one attempt for each delivery job, outside any transaction, and counts the outcomes.
final class DeliveryWorker: Sendable {
    private let attemptCounts: Mutex<[Message.State: Int]> = Mutex([:])
    private let deliveries: Deliveries
    private let clock: any WallClock
    private let log: Log

    init(deliveries: Deliveries, clock: any WallClock, log: Log) {
        self.deliveries = deliveries
        self.clock = clock
        self.log = log
    }

    func attemptCount(endingIn outcome: Message.State) -> Int { attemptCounts.withLock { $0[outcome] ?? 0 } }

    func attempt(_ job: Job, with sender: any MessageSender) async throws {
        guard let delivery = try await deliveries.delivery(for: job) else { return }
        let startedAt = clock.now
        let start = ContinuousClock.now
        let outcome = await sender.send(delivery)
        let duration = ContinuousClock.now - start
        // This is never given up on, since the message would then be sent again.
        let states =
            await retrying(log) {
                try await deliveries.record(
                    outcome, of: delivery, by: job, startedAt: startedAt, duration: duration)
            } ?? []
        log.write(outcome.error == nil ? .debug : .warn, "attempt") { line in
            line.add("messageId", delivery.message.id.description)
            line.add("channel", job.channel)
            line.add("state", states.first?.rawValue ?? "gone")
            if let error = outcome.error { line.add("error", error) }
        }
        attemptCounts.withLock { for state in states { $0[state, default: 0] += 1 } }
    }
}
