import Domain
import FrontdeskUseCases
import TestSupport
import Testing

struct DeliveryTests {
    let desk: TestDesk
    let down = DeliveryOutcome(.failed(reason: "Down"), status: 503)

    init() throws { desk = try TestDesk() }

    func claim(lease: Duration? = nil) async throws -> [Job] {
        try await desk.jobs(lease: lease).claim(.delivery, in: "default", limit: 9)
    }

    func record(_ outcome: DeliveryOutcome, of job: Job, delays: [Duration] = []) async throws -> Message
        .State?
    {
        let message =
            (try? await desk.messages.find(job.subjectID)) ?? Message(metadata: metadata(1), text: "Deleted")
        return try await desk.deliveries(delays: delays).record(
            outcome, of: Delivery(message), by: job, startedAt: .noon, duration: .milliseconds(7)
        ).first
    }

    @discardableResult
    func attempt(_ outcome: DeliveryOutcome, delays: [Duration]) async throws -> Message {
        let job = try #require(await claim().first)
        _ = try await record(outcome, of: job, delays: delays)
        return try await desk.messages.find(job.subjectID)
    }

    @Test func retriesFollowTheScheduleAndThenFail() async throws {
        let delays: [Duration] = [.seconds(5), .seconds(60)]
        let id = try await desk.send("Hello").id
        for delay in [Duration.seconds(5), .seconds(60)] {
            let message = try await attempt(down, delays: delays)
            #expect(
                message.state == .sending && message.lastError == "Down" && message.viewModel.errorText == nil
            )
            desk.advance(by: delay - .milliseconds(1))
            #expect(try await claim().isEmpty)
            desk.advance(by: .milliseconds(1))
        }
        #expect(try await attempt(down, delays: delays).viewModel.errorText == "Down")
        #expect(try await desk.messages.attempts(of: id, PageRequest()).items.map(\.number) == [1, 2, 3])

        _ = try await desk.messages.send(id)
        #expect(try await attempt(down, delays: delays).queued?.nextAttemptAt == desk.clock.now + .seconds(5))
    }

    @Test func aRejectionOrRetryFalseIsFinalAtOnce() async throws {
        let delays: [Duration] = [.seconds(5)]
        try await desk.send("Hello")
        #expect(
            try await attempt(DeliveryOutcome(.rejected(reason: "Gone")), delays: delays).state == .failed)
        _ = try await desk.messages.create(MessageInput(text: .value("Now"), allowsRetries: false))
        #expect(try await attempt(down, delays: delays).state == .failed)
    }

    @Test func jitterLengthensADelayAndRetryAfterIsBounded() {
        let schedule = RetrySchedule(delays: [.seconds(10)]) { 0.5 }
        #expect(schedule.delay(afterFailures: 1, retryAfter: .seconds(1)) == .seconds(15))
        #expect(schedule.delay(afterFailures: 1, retryAfter: .seconds(40)) == .seconds(40))
        #expect(schedule.delay(afterFailures: 1, retryAfter: .hours(900)) == .hours(1))
        #expect(schedule.delay(afterFailures: 2, retryAfter: .seconds(40)) == nil)
    }

    @Test func anExpiredLeaseIsTakenOverAndItsLateOutcomeDropped() async throws {
        let id = try await desk.send("Hello").id
        let dead = try #require(await claim(lease: .seconds(20)).first)
        #expect(try await claim(lease: .seconds(20)).isEmpty)
        desk.advance(by: .seconds(20))
        let alive = try #require(await claim(lease: .seconds(20)).first)
        #expect(try await desk.deliveries().delivery(for: dead) == nil)
        #expect(try await record(down, of: dead) == nil)
        #expect(try await record(DeliveryOutcome(.delivered), of: alive) == .sent)
        #expect(try await desk.messages.find(id).attemptCount == 1)
    }

    @Test func anAttemptCutOffIsDueAgainAfterRecovery() async throws {
        try await desk.send("Hello")
        let first = try await claim().map(\.subjectID)
        try await desk.jobs().recover()
        #expect(try await claim().map(\.subjectID) == first && first.count == 1)
    }

    @Test func cancellingWorksBetweenAttemptsOnly() async throws {
        let delays: [Duration] = [.seconds(5)]
        let id = try await desk.send("Hello").id
        let job = try #require(await claim().first)
        await #expect(throws: Refusal.attemptInFlight) { try await desk.messages.cancel(id) }
        _ = try await record(down, of: job, delays: delays)
        #expect(try await desk.messages.cancel(id).state == .draft)
        #expect(try await desk.jobs().next(.delivery, in: "default") == nil)
        await #expect(throws: Refusal.notSending) { try await desk.messages.cancel(id) }
    }

    @Test func onlyASendThatTheViewModelAllowsGetsAJobAndDeletingEndsIt() async throws {
        let id = try await desk.messages.create(MessageInput(state: "draft")).id
        await #expect(throws: Refusal(.blank)) { try await desk.messages.send(id) }
        _ = try await desk.messages.patch(id, MessageInput(text: .value("Hello")))
        #expect(try await desk.jobCount(.delivery) == 0)
        _ = try await desk.messages.send(id)
        let job = try #require(await claim().first)
        #expect(try await desk.deliveries().delivery(for: job)?.text == "Hello")
        try await desk.messages.delete(id)
        #expect(try await desk.jobCount(.delivery) == 0)
        #expect(try await record(down, of: job) == nil)
    }

    @Test func theTextRevisionChangesOnlyWithTheText() async throws {
        let id = try await desk.messages.create(MessageInput(text: .value("\u{E9}"), state: "draft")).id
        #expect(try await desk.messages.patch(id, MessageInput(text: .value("\u{E9}"))).textRevision == 1)
        #expect(try await desk.messages.patch(id, MessageInput(text: .value("e\u{301}"))).textRevision == 2)
    }

    @Test func withItsChannelGoneAMessageWaitsAndTheReportSaysWhy() async throws {
        try await desk.send("Hello")
        try await desk.send("Hello") {
            $0.channel = .value("mail")
            $0.fields.set("to", to: .text("a@example.com"))
        }
        let reports = try await TestDesk(store: desk.context.store, channels: []).channels.reports()
        #expect(reports.map(\.name) == ["default", "inbox", "mail"])
        #expect(reports.map(\.kind) == [.inbox, .inbox, nil])
        #expect(reports.map(\.queuedCount) == [1, 0, 1])
        #expect(reports.map { $0.lastError?.contains("is set up any more") } == [true, nil, true])
        #expect(try await desk.deliver().count == 1)
    }
}
