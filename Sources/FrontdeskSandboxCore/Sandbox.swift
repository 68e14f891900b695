import Domain
import FrontdeskAPI
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWaiting
import FrontdeskWire

/// The real service with a mock's controls.
package final class Sandbox: Sendable {
    /// Returns once nothing is due, and every attempt under way is one of the `held`.
    package typealias WaitForJobs = @Sendable (_ held: @Sendable () -> Int) async throws -> Void

    /// The doubles that the service must use for the sandbox to steer it.
    package struct Controls: Sendable {
        package let clock: SettableClock
        package let sender: HoldingSender
        package let geocoder: ScriptedGeocoder = ScriptedGeocoder()

        /// - Parameter signal: The store's for jobs.
        package init(following base: any WallClock, signal: Signal) {
            clock = SettableClock(following: base)
            sender = HoldingSender(signal: signal)
        }
    }

    let context: UseCaseContext
    let clock: SettableClock
    let sender: HoldingSender
    let geocoder: ScriptedGeocoder
    let network: FaultyNetwork
    let sweeper: Sweeper
    private let waitForJobs: WaitForJobs
    /// Whether a reset spares the stored owners, without whom nobody could get in.
    private let keepsOwners: Bool

    package init(
        context: UseCaseContext, _ controls: Controls, sweeper: Sweeper, keepsOwners: Bool,
        waitUntilIdle: @escaping WaitForJobs
    ) {

        self.context = context
        self.keepsOwners = keepsOwners
        clock = controls.clock
        sender = controls.sender
        geocoder = controls.geocoder
        network = FaultyNetwork(signal: context.store.signals.jobs)
        self.sweeper = sweeper
        waitForJobs = waitUntilIdle
    }

    /// Applies the network's rules, and answers a write only once all that follows from it can be seen.
    package func intercept(_ request: Request, proceed: () async throws -> Response) async throws -> Response
    {
        func proceedAndWait() async throws -> Response {
            let response = try await proceed()
            if !request.method.isReadOnly { try await waitUntilIdle() }
            return response
        }
        let isControl = request.path.segments.first == "_sandbox"
        return isControl
            ? try await proceedAndWait() : try await network.carry(request, to: proceedAndWait)
    }

    /// Waits for that many, but not for long.
    package func heldSendCount(onceAtLeast count: Int) async -> Int {
        await context.store.signals.jobs.wait(until: .now + FaultyNetwork.patience) {
            sender.pendingMessageCount >= count
        }
        return sender.pendingMessageCount
    }

    /// Removes the network's rules, and ends the requests that it holds without carrying them out.
    package func resetNetwork() { network.reset() }

    /// Whatever is held would hold up the shutdown.
    package func stop() {
        sender.reset()
        network.reset()
    }

    func waitUntilIdle() async throws { try await waitForJobs { [sender] in sender.pendingMessageCount } }

    func reset(withSample: Bool) async throws {
        network.reset()
        clock.freeze(at: nil)
        try await context.store.write { [clock, keepsOwners] stored in
            let owners = keepsOwners ? try stored.tokens.owners() : []
            try stored.deleteEverything()
            for owner in owners { try stored.insert(owner) }
            try stored.log(nil, at: clock.now)
        }
        try await context.reloadDesk()
        try await sweeper.step()
        // An attempt that was claimed before the deletion must reach the sender before that forgets it.
        try await waitUntilIdle()
        sender.reset()
        geocoder.reset()
        guard withSample else { return }
        try await SampleData(context: context).load()
        if context.desk.linkBase != nil { try await SampleData(context: context).loadClasses() }
    }
}

extension Sandbox {
    /// The whole service as one JSON object.
    func state(for request: RequestContext) async throws -> [UInt8] {
        try await waitUntilIdle()
        let now = clock.now
        let rendering = request.rendering(at: now)
        let settings = context.desk.shownSettings
        return try await context.store.read { [self] stored in
            let lists = try ResourceKind.allCases.compactMap { try stored.listing(of: $0, at: now) }
            return JSONWriter.object { json in
                json.member("clock", clock)
                json.member("sender", sender)
                json.member("geocoder", geocoder)
                json.member("network", network)
                json.name("settings")
                settings.write(to: &json, from: rendering)
                for (name, entries) in lists {
                    json.name(name)
                    json.array(entries) { $1.write(to: &$0, from: rendering) }
                }
            }
        }
    }
}

private struct StateEntry {
    let resource: any WireResource
    var participants: [Participant]?

    func write(to json: inout JSONWriter, from rendering: RenderContext) {
        json.object { json in
            resource.writeMembers(to: &json, from: rendering)
            guard let participants else { return }
            json.name("participants")
            json.array(participants) { $1.write(to: &$0, from: rendering) }
        }
    }
}

extension Transaction {
    /// `nil` for a kind that is no list of its own.
    fileprivate func listing(of kind: ResourceKind, at now: Instant) throws -> (
        name: StaticString, entries: [StateEntry]
    )? {
        switch kind {
        case .message:
            (
                "messages",
                try PageRequest.all { try messages.list(MessageFilter(), $0) }.map {
                    StateEntry(resource: $0)
                }
            )
        case .todo:
            (
                "todos",
                try PageRequest.all { try toDos.list(ToDoFilter(), $0) }.map { StateEntry(resource: $0) }
            )
        case .event:
            (
                "events",
                try PageRequest.all { try events.list(EventFilter(), at: now, $0) }.map { event in
                    StateEntry(
                        resource: event,
                        participants: try PageRequest.all {
                            try participants.list(ParticipantFilter(eventID: event.id), $0)
                        })
                }
            )
        case .guest:
            (
                "guests",
                try guests.counted(PageRequest.all { try guests.list(GuestFilter(), $0) }).map {
                    StateEntry(resource: $0)
                }
            )
        case .cancellation:
            (
                "cancellations",
                try PageRequest.all { try cancellations.list(CancellationFilter(), $0) }.map {
                    StateEntry(resource: $0)
                }
            )
        case .series: ("series", try PageRequest.all(in: series.list).map { StateEntry(resource: $0) })
        case .closure: ("closures", try closures.all().map { StateEntry(resource: $0) })
        case .token: ("tokens", try PageRequest.all(in: tokens.list).map { StateEntry(resource: $0) })
        case .participant, .settings: nil
        }
    }
}
