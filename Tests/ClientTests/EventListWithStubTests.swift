import Foundation
import FrontdeskClient
import Testing

@MainActor struct EventListWithStubTests {
    @MainActor final class Stub: EventBooking {
        var events: [Frontdesk.Event] = []
        var error: (any Error)?
        var booked: [String] = []
        let updates = AsyncThrowingStream.makeStream(of: Frontdesk.EventUpdate.self)

        func eventPage(_ filter: Frontdesk.EventFilter, after cursor: String?, size: Int) async throws
            -> Frontdesk.Page<Frontdesk.Event>
        {
            if let error { throw error }
            return Frontdesk.Page(filter.text == nil ? events : [])
        }

        func book(_ party: Frontdesk.Participant.Details, into event: Frontdesk.Event, orWait: Bool, id: UUID)
            async throws -> Frontdesk.Participant
        {
            booked.append("\(event.title ?? "") \(orWait ? "waiting" : "seated")")
            if let error { throw error }
            return .sample
        }

        func eventUpdates() async throws -> AsyncThrowingStream<Frontdesk.EventUpdate, any Error>? {
            updates.stream
        }
    }

    let yoga = Frontdesk.Event(details: .init(title: "Yoga", startDate: .now + 3600, capacity: 0))
    let choir = Frontdesk.Event(details: .init(title: "Choir", startDate: .now + 7200, capacity: 5))
    let stub = Stub()
    let model: EventListViewModel

    init() {
        stub.events = [yoga, choir]
        model = EventListViewModel(desk: stub)
    }

    @Test func itIsLoadingThenLoadedOrEmpty() async {
        #expect(model.state == .loading)
        await model.load()
        #expect(model.state == .loaded)
        stub.events = []
        await model.load()
        #expect(model.state == .empty)
    }

    @Test func aFailedLoadIsTypedAndInAUsersWords() async {
        let problem = Frontdesk.Problem(
            status: 403, code: .insufficientScope, detail: "This needs a token with…")
        stub.error = problem
        await model.load()
        #expect(model.state == .failed("You are not allowed to do this."))
        #expect(model.failure == .refused(problem))
    }

    @Test func aCancelledFirstLoadLeavesNoSpinner() async {
        stub.error = CancellationError()
        await model.load()
        #expect(model.state == .failed("Loading was interrupted."))
    }

    @Test func aFailedRefreshKeepsTheRowsAndEndsWhenChangesArrive() async throws {
        await model.load()
        stub.error = Frontdesk.Failure.offline
        await model.load()
        #expect(model.state == .loaded)
        #expect(model.events == [yoga, choir])
        #expect(model.errorText == "There is no connection.")
        stub.error = nil
        stub.events = [choir]
        stub.updates.continuation.yield(.deleted(yoga.id))
        try await waitUntil(model.events, is: [choir])
        #expect(model.errorText == nil)
    }

    @Test func aFailedFirstLoadIsMadeAgainOnceTheConnectionIsBack() async throws {
        stub.error = Frontdesk.Failure.offline
        await model.load()
        stub.updates.continuation.yield(.connection(.reconnecting))
        try await waitUntil(model.connection, is: .reconnecting)
        stub.error = nil
        stub.updates.continuation.yield(.connection(.live))
        try await waitUntil(model.state, is: .loaded)
    }

    @Test func aRefusedTapClearsTheSelectionAndSaysWhy() async {
        await model.load()
        model.selection = choir
        #expect(model.selection == choir)
        model.selection = yoga
        await model.book(.init(name: "A"))
        #expect(model.errorText == "This event is full.")
        #expect(stub.booked == [])
    }

    @Test func aFullEventWithAWaitlistCanBeJoined() async {
        model.select(
            .init(
                details: .init(title: "Full", startDate: .now + 60, capacity: 1) { $0.hasWaitlist = true },
                participantCount: 1))
        await model.book(.init(name: "A"))
        model.select(.sample)
        await model.book(.init(name: "A"))
        #expect(stub.booked == ["Full waiting", "Yoga seated"])
    }

    @Test func aSelectionEndsWithAFilterThatLeavesItOut() async {
        await model.load()
        model.select(choir)
        await model.load(.init(text: "chess"))
        #expect(model.selection == nil)
    }

    @Test func aSelectionEndsWhenARefreshNoLongerHasIt() async {
        await model.load()
        model.select(choir)
        stub.events = [yoga]
        await model.load()
        #expect(model.selection == nil)
    }

    @Test func theNextAvailableEventIsFoundAmongAStubsPages() async {
        await model.selectNextAvailable()
        #expect(model.selection == choir)
        stub.events = [yoga]
        await model.selectNextAvailable()
        #expect(model.errorText == "No event is available.")
    }
}
