import Domain
import TestSupport
import Testing
import UseCases

struct DeliveryQueueTests {
    let desk: TestDesk
    let down = DeliveryOutcome(.failed(reason: "Down"), status: 503)

    init() throws { desk = try TestDesk() }

    @discardableResult
    func attempt(_ outcome: DeliveryOutcome, from queue: DeliveryQueue) async throws -> Message {
        let claim = try #require(await queue.claim(limit: 1).first)
        _ = try await queue.record(outcome, of: claim, after: .milliseconds(7))
        return try await desk.messages.find(claim.delivery.messageID)
    }

    @Test func retriesFollowTheScheduleAndThenFail() async throws {
        let queue = desk.queue(delays: [.seconds(5), .seconds(60)])
        let id = try await desk.send("Hello").id
        for delay in [Duration.seconds(5), .seconds(60)] {
            let message = try await attempt(down, from: queue)
            #expect(
                message.state == .sending && message.lastError == "Down" && message.viewModel.errorText == nil
            )
            desk.advance(by: delay - .milliseconds(1))
            #expect(try await queue.claim(limit: 1).isEmpty)
            desk.advance(by: .milliseconds(1))
        }
        #expect(try await attempt(down, from: queue).viewModel.errorText == "Down")
        #expect(try await desk.messages.attempts(of: id, PageRequest()).items.map(\.number) == [1, 2, 3])

        _ = try await desk.messages.send(id)
        #expect(try await attempt(down, from: queue).queued?.nextAttemptAt == desk.clock.now + .seconds(5))
    }

    @Test func aRejectionOrRetryFalseIsFinalAtOnce() async throws {
        let queue = desk.queue(delays: [.seconds(5)])
        try await desk.send("Hello")
        #expect(try await attempt(DeliveryOutcome(.rejected(reason: "Gone")), from: queue).state == .failed)
        _ = try await desk.messages.create(MessageInput(text: .value("Now"), allowsRetries: false))
        #expect(try await attempt(down, from: queue).state == .failed)
    }

    @Test func jitterLengthensADelayAndRetryAfterIsBounded() {
        let schedule = RetrySchedule(delays: [.seconds(10)]) { 0.5 }
        #expect(schedule.delay(afterFailures: 1, retryAfter: .seconds(1)) == .seconds(15))
        #expect(schedule.delay(afterFailures: 1, retryAfter: .seconds(40)) == .seconds(40))
        #expect(schedule.delay(afterFailures: 1, retryAfter: .hours(900)) == .hours(1))
        #expect(schedule.delay(afterFailures: 2, retryAfter: .seconds(40)) == nil)
    }

    @Test func anExpiredLeaseIsTakenOverAndItsLateOutcomeDropped() async throws {
        let queue = desk.queue(lease: .seconds(20))
        let id = try await desk.send("Hello").id
        let dead = try #require(await queue.claim(limit: 9).first)
        #expect(try await queue.claim(limit: 9).isEmpty)
        desk.advance(by: .seconds(20))
        let alive = try #require(await queue.claim(limit: 9).first)
        #expect(try await queue.record(down, of: dead, after: .zero) == nil)
        #expect(try await queue.record(DeliveryOutcome(.delivered), of: alive, after: .zero) == .sent)
        #expect(try await desk.messages.find(id).attemptCount == 1)
    }

    @Test func anAttemptCutOffIsDueAgainAfterRecovery() async throws {
        try await desk.send("Hello")
        let first = try await desk.queue().claim(limit: 1).map(\.delivery)
        try await desk.queue().recover()
        #expect(try await desk.queue().claim(limit: 1).map(\.delivery) == first && first.count == 1)
    }

    @Test func cancellingWorksBetweenAttemptsOnly() async throws {
        let queue = desk.queue(delays: [.seconds(5)])
        let id = try await desk.send("Hello").id
        let claim = try #require(await queue.claim(limit: 1).first)
        await #expect(throws: Refusal.attemptInFlight) { try await desk.messages.cancel(id) }
        _ = try await queue.record(down, of: claim, after: .zero)
        #expect(try await desk.messages.cancel(id).state == .draft)
        #expect(try await queue.earliestDueTime() == nil)
        await #expect(throws: Refusal.notSending) { try await desk.messages.cancel(id) }
    }

    @Test func theTextRevisionChangesOnlyWithTheText() async throws {
        let id = try await desk.messages.create(MessageInput(text: .value("\u{E9}"), state: "draft")).id
        #expect(try await desk.messages.patch(id, MessageInput(text: .value("\u{E9}"))).textRevision == 1)
        #expect(try await desk.messages.patch(id, MessageInput(text: .value("e\u{301}"))).textRevision == 2)
    }

    @Test func withNoSenderLeftOversFailAndNewMessagesAreSent() async throws {
        let id = try await desk.send("Hello").id
        #expect(try await desk.queue().abandonAll() == 1)
        #expect(try await desk.messages.find(id).state == .failed)
        #expect(try await Messages(context: desk.context, sender: nil).send(id).sentAt == .noon)
    }
}
