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
        let carried = try await desk.deliver(
            in: "default", .rateLimited(reason: "Slow down", retryAfter: retryAfter), atMost: 1,
            delays: delays ?? self.delays)
        return try await desk.messages.find(#require(carried.first).message.id)
    }

    @Test func aRateLimitPausesItsOwnChannelOnly() async throws {
        for _ in 0..<2 { try await desk.send("A") }
        try await desk.send("B") {
            $0.channel = .value("mail")
            $0.fields.set("to", to: .text("a@example.com"))
        }
        #expect(try await refuse(retryAfter: .seconds(7)).queued?.nextAttemptAt == .noon + .seconds(7))
        #expect(
            try await desk.channels.reports().map(\.pausedUntil) == [.noon + .seconds(7), nil, nil])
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

    @Test func aFaultOfTheAccountFailsNothingHoweverLongItLasts() async throws {
        let ids = try await [desk.send("A").id, desk.send("B").id]
        for _ in 0..<72 {
            #expect(
                try await desk.deliver(in: "default", .accountRefused(reason: "Quota", pause: .seconds(60)))
                    .count == 1)
            desk.advance(by: .hours(1))
        }
        try await desk.deliver(in: "default", .accountRefused(reason: "Quota", pause: .seconds(60)))
        #expect(try await desk.channels.reports().first?.pausedUntil == desk.clock.now + .seconds(600))
        #expect(try await desk.channels.reports().first?.lastError == "Quota")

        try await desk.channels.resume("default")
        #expect(try await desk.deliver(in: "default").map(\.message.id).sorted() == ids)
    }

    @Test func aPaceSpacesTheAttemptsOfAllReplicas() async throws {
        let replicas = (0..<2).map { _ in
            TestDesk(
                store: desk.context.store, channels: desk.sender.channels(mailPerMinute: 30),
                clock: desk.clock)
        }
        for _ in 0..<3 {
            try await desk.send("A") {
                $0.channel = .value("mail")
                $0.fields.set("to", to: .text("a@example.com"))
            }
        }
        var counts: [Int] = []
        for step in 0..<5 {
            counts.append(try await replicas[step % 2].jobs().claim(.delivery, in: "mail", limit: 3).count)
            if step == 0 {
                #expect(
                    try await replicas[1].jobs().next(.delivery, in: "mail")?.dueAt == .noon + .seconds(2))
            }
            desk.advance(by: .seconds(1))
        }
        #expect(counts == [1, 0, 1, 0, 1])
    }

    @Test func theWaitGrowsWhileNothingIsTakenAndShrinksAfter() {
        var (state, now, waits) = (ChannelState(name: "a"), Instant.noon, [Int64]())
        for isAnyTaken in [false, false, false, false, true, true] {
            if isAnyTaken { state.succeed(at: now) }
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
        var late = state
        late.succeed(at: .noon)
        #expect(late.lastError == "")
        let windows = (0..<2016).map { _ in
            defer { state.succeed(at: .noon + .hours(1)) }
            return state.window
        }
        #expect(windows.prefix(7) == [1, 2, 2, 3, 3, 3, 4])
        #expect(state == ChannelState(name: "a"))
    }
}
