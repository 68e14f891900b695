import Domain
import FrontdeskUseCases
import TestSupport
import Testing

struct PacingTests {
    let desk: TestDesk
    let delays: [Duration] = [.seconds(300)]

    init() throws { desk = try TestDesk() }

    func claim(in lane: String = "default") async throws -> [Job] {
        try await desk.jobs().claim(.delivery, in: lane, limit: 1)
    }

    @discardableResult
    func refuse(retryAfter: Duration? = nil, delays: [Duration]? = nil) async throws -> Message {
        let job = try #require(await claim().first)
        _ = try await desk.deliveries(delays: delays ?? self.delays).record(
            DeliveryOutcome(.rateLimited(reason: "Slow down", retryAfter: retryAfter), status: 429), of: job,
            startedAt: .noon, duration: .zero)
        return try await desk.messages.find(job.subjectID)
    }

    @Test func aRateLimitPausesItsOwnChannelOnly() async throws {
        for _ in 0..<2 { try await desk.send("A") }
        try await desk.send("B") {
            $0.channel = .value("mail")
            $0.fields.set("to", to: .text("a@example.com"))
        }
        #expect(try await refuse(retryAfter: .seconds(7)).queued?.nextAttemptAt == .noon + .seconds(7))
        #expect(
            try await desk.messages.channelReports().map(\.pausedUntil) == [.noon + .seconds(7), nil, nil])
        #expect(try await claim().isEmpty)
        #expect(try await claim(in: "mail").count == 1)
        let next = try #require(await desk.jobs().next(.delivery, in: "default"))
        #expect(next == (.noon + .seconds(7), 1))
    }

    @Test func itCostsNoRetryForADayAndThenDoes() async throws {
        try await desk.send("A")
        for _ in 0..<24 {
            #expect(try await refuse().queued?.failureCount == 0)
            desk.advance(by: .hours(1))
        }
        #expect(try await refuse().queued?.failureCount == 1)
        desk.advance(by: .hours(1))
        #expect(try await refuse().state == .failed)
    }

    @Test func aMessageThatAllowsNoRetryFailsAtOnce() async throws {
        try await desk.send("A") { $0.allowsRetries = false }
        #expect(try await refuse().state == .failed)
        #expect(try await desk.send("B") { $0.allowsRetries = false }.lastError?.contains("paused") == true)
        desk.advance(by: .seconds(1))
        try await desk.send("C")
        #expect(try await refuse(delays: []).state == .failed)
    }

    @Test func theWaitGrowsWhileNothingIsTakenAndShrinksAfter() {
        var (state, now, waits) = (ChannelState(name: "a"), Instant.noon, [Int64]())
        for isAnyTaken in [false, false, false, false, true, true] {
            if isAnyTaken { state.succeed() }
            for _ in 0..<3 { state.pause(for: nil, reason: "", at: now) }
            waits.append((state.pausedUntil(at: now) ?? now).milliseconds - now.milliseconds)
            now = now + .hours(1)
        }
        #expect(waits == [250, 500, 1000, 2000, 1000, 500])
    }

    @Test func aChannelResumesGentlyAndThenIsAsNew() {
        var state = ChannelState(name: "a")
        state.pause(for: .hours(9), reason: "", at: .noon)
        #expect(state.pausedUntil(at: .noon) == .noon + .hours(1))
        #expect(state.pausedUntil(at: .noon - .hours(9)) == nil)
        let windows = (0..<2016).map { _ in
            defer { state.succeed() }
            return state.window
        }
        #expect(windows.prefix(7) == [1, 2, 2, 3, 3, 3, 4])
        #expect(state == ChannelState(name: "a"))
    }
}
