import Foundation
import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

@MainActor struct EventListViewModelTests {
    let sandbox: FrontdeskSandbox
    let slow = SlowReply()
    let model: EventListViewModel
    var desk: Frontdesk { sandbox.client }

    init() async throws {
        sandbox = try await FrontdeskSandbox()
        try await sandbox.setClock(to: .noon)
        model = EventListViewModel(desk: sandbox.client(meddle: slow.meddle), pageSize: 3)
    }

    /// Starts `work`, and returns once the server has answered it. The task that it gives ends when `slow` lets it.
    func slowly(_ path: String, _ work: @escaping @MainActor () async -> Void) async -> Task<Void, Never> {
        slow.catchNext(path)
        let task = Task { await work() }
        await slow.waitUntilCaught()
        return task
    }

    func finish(_ task: Task<Void, Never>) async {
        slow.release()
        await task.value
    }

    @Test func aSlowPageDoesNotOverwriteANewerLoad() async throws {
        for title in ["Yoga", "Choir"] { try await desk.create(.init(title, in: 1)) }
        let old = await slowly("/events") { await model.load(.init(text: "yoga")) }
        await model.load(.init(text: "choir"))
        await finish(old)
        #expect(model.events.map(\.title) == ["Choir"])
    }

    @Test func aSlowPageDoesNotOverwriteNewerChanges() async throws {
        let (kept, gone) = (
            try await desk.create(.init("Old", in: 1)), try await desk.create(.init("Gone", in: 2))
        )
        await model.load()
        let old = await slowly("/events") { await model.load() }
        try await desk.deleteEvent(gone.id)
        try await desk.update(kept) { $0.title = "New" }
        try await waitUntil(model.events.map(\.title), is: ["New"])
        await finish(old)
        #expect(model.events.map(\.title) == ["New"])
    }

    @Test func aSlowFurtherPageIsNotAddedToAnotherList() async throws {
        for hour in 1...4 { try await desk.create(.init("Yoga", in: hour)) }
        await model.load()
        let old = await slowly("/events") { await model.loadMore() }
        #expect(model.isLoadingMore)
        await model.load(.init(text: "choir"))
        await finish(old)
        #expect(model.state == .empty)
        #expect(!model.isLoadingMore)
    }

    @Test func aSlowNextAvailableDoesNotOverwriteATap() async throws {
        try await desk.create(.init(in: 1))
        let later = try await desk.create(.init(in: 2))
        await model.load()
        let old = await slowly("/events/next-available") { await model.selectNextAvailable() }
        model.select(later)
        await finish(old)
        #expect(model.selection == later)
    }

    @Test func aSlowNextAvailableThatHasFilledIsNotSelected() async throws {
        let event = try await desk.create(.init(in: 1))
        await model.load()
        let old = await slowly("/events/next-available") { await model.selectNextAvailable() }
        try await desk.book(.init(name: "A"), into: event.id)
        try await waitUntil(model.events.map(\.seatsLeft), is: [0])
        await finish(old)
        #expect(model.selection == nil)
    }

    @Test func anEventThatHasStartedSaysSoAndIsNoLongerSelectable() async throws {
        try await desk.create(.init(in: 1))
        await model.load()
        await model.selectNextAvailable()
        try await sandbox.setClock(to: .noon + 3600)
        await model.book(.init(name: "A"))
        #expect(model.errorText?.contains("has already started") == true)
        #expect(model.events.map(\.unavailableReason) == [.started])
        #expect(model.selection == nil)
    }

    @Test func aBookingThatOnlySeemedToFailIsNotMadeTwice() async throws {
        let event = try await desk.create(.init(in: 1, capacity: 5))
        let model = EventListViewModel(desk: sandbox.client(losing: 4, repliesTo: "POST"))
        await model.selectNextAvailable()
        for _ in 1...2 { await model.book(.init(name: "A")) }
        #expect(try await desk.participants(ofEvent: event.id).all() == [model.booking])
    }

    @Test func theLastSeatStaysSelectedUntilItsBookingIsSettled() async throws {
        let event = try await desk.create(.init(in: 1, capacity: 1))
        let model = EventListViewModel(desk: sandbox.client(losing: 4, repliesTo: "POST"))
        await model.load()
        await model.selectNextAvailable()
        await model.book(.init(name: "A"))
        try await waitUntil(model.events.first?.isSelectable, is: false)
        await model.book(.init(name: "A"))
        #expect(try await desk.participants(ofEvent: event.id).all() == [model.booking])
        #expect(model.selection == nil)
    }

    @Test func aRetryForTheLastSeatDoesNotAlsoJoinTheWaitlist() async throws {
        let event = try await desk.create(.init(in: 1, capacity: 1) { $0.hasWaitlist = true })
        let model = EventListViewModel(desk: sandbox)
        await model.load()
        model.select(event)
        try await sandbox.setNetwork(.loseReply("POST", times: 1))
        await model.book(.init(name: "A"))
        try await waitUntil(model.selection?.seatsLeft, is: 0)
        await model.book(.init(name: "A"))
        #expect(model.booking?.status == .booked)
        #expect(try await desk.participants().all().count == 1)
    }

    @Test func itSaysWhenTheServerIsAwayAndCatchesUp() async throws {
        let model = EventListViewModel(desk: sandbox)
        #expect(model.connection == .off)
        await model.load()
        #expect(model.connection == .live)
        await sandbox.stop()
        try await waitUntil(model.connection, is: .reconnecting)
        try await sandbox.restart()
        let event = try await desk.create(.init(in: 1))
        try await waitUntil(model.events, is: [event])
        #expect(model.connection == .live)
    }

    @Test func aTapDuringABookingDoesNothing() async throws {
        let (first, second) = (
            try await desk.create(.init(in: 1, capacity: 5)), try await desk.create(.init(in: 2))
        )
        await model.selectNextAvailable()
        let booking = await slowly("/events/\(first.id)/participants") { await model.book(.init(name: "A")) }
        model.select(second)
        await finish(booking)
        #expect(model.selection?.id == first.id)
    }

    @Test func aNewerServersActionRemovesNoRow() async throws {
        let (kept, gone) = (try await desk.create(.init(in: 1)), try await desk.create(.init(in: 2)))
        let stream = [("reminded", kept), ("deleted", gone)].map {
            "id: 2\nevent: event.\($0)\ndata: {\"id\":\"\($1.id)\"}\n\n"
        }
        let model = EventListViewModel(
            desk: sandbox.client { request, send in
                let (head, body) = try await send()
                guard request.url?.query?.contains("after=") == true else { return (head, body) }
                await slow.waitUntilCaught()
                return (head, Body { $0.yield(Data(stream.joined().utf8)) })
            })
        await model.load()
        await finish(slowly("/events") { await self.model.load() })
        try await waitUntil(model.events.count) { $0 < 2 }
        #expect(model.events.map(\.id) == [kept.id])
    }

    @Test func aResetOfTheServerReadsTheListAgain() async throws {
        try await desk.create(.init(in: 1))
        await model.load()
        try await sandbox.reset()
        try await waitUntil(model.state, is: .empty)
    }

    @Test func aDeletedTokenIsAnError() async throws {
        let sandbox = try await FrontdeskSandbox(token: "secret")
        let (token, secret) = try await sandbox.client.createToken(name: "App", scopes: [.readEvents])
        let model = EventListViewModel(desk: sandbox.client(token: secret) { try await $1() })
        await model.load()
        try await sandbox.client.deleteToken(token.id)
        try await waitUntil(model.state, is: .failed("You are not signed in."))
    }

    @Test func followingKeepsNoModelAlive() async throws {
        var model: EventListViewModel? = EventListViewModel(desk: desk)
        weak let watched = model
        await model?.load()
        model = nil
        #expect(watched == nil)
    }

    @Test(arguments: 1...3) func afterRandomWritesAndPagesItShowsWhatTheServerLists(seed: Int) async throws {
        var random = SeededRandom(seed: seed)
        let filter = Frontdesk.EventFilter(
            from: .noon + 3600.5, before: .noon + 9 * 3600, text: "YO", tags: [" Calm "], host: " mia ",
            seats: 2)
        func details() -> Frontdesk.Event.Details {
            .init(
                random.pick(["Yoga", "Yōga", "Yoga", "Choir"]), in: random.int(0...9),
                capacity: random.int(1...6)
            ) {
                $0.tags = random.pick([["calm"], ["CALM"], ["calm"], []])
                $0.host = random.pick(["Mia", "MIA", "Mia", "Mia", "Mia", "Kim"])
            }
        }
        var events: [Frontdesk.Event] = []
        for _ in 1...35 { events.append(try await desk.create(details())) }
        await model.load(filter)
        for _ in 1...40 {
            let (index, new) = (random.int(0...events.count - 1), details())
            switch random.int(0...9) {
            case 0: await model.loadMore()
            case 1: try await desk.deleteEvent(events.remove(at: index).id)
            case 2: events.append(try await desk.create(new))
            default: events[index] = try await desk.update(events[index]) { $0 = new }
            }
        }
        let listed = try await desk.events(filter).all()
        try await waitUntil(model.events) { listed.starts(with: $0) }
        while model.hasMore { await model.loadMore() }
        try await waitUntil(model.events, is: listed)
        #expect(listed.count > 3)
    }
}
