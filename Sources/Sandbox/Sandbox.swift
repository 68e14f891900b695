import API
import Domain
import HTTP

/// The real service with a mock's controls.
package final class Sandbox: Sendable {
    /// Returns once nothing is due, and every attempt under way is one of the `held`.
    package typealias Settle = @Sendable (_ held: @Sendable () -> Int) async throws -> Void

    let desk: Desk
    let clock: SettableClock
    let sender: HoldingSender
    let geocoder: ScriptedGeocoder
    let network: FaultyNetwork
    private let settleDeliveries: Settle

    /// The doubles must be the ones that the service uses, and `sender` must fire the store's signal.
    package init(
        desk: Desk, clock: SettableClock, sender: HoldingSender, geocoder: ScriptedGeocoder,
        settle: @escaping Settle
    ) {
        (self.desk, self.clock, self.sender, self.geocoder) = (desk, clock, sender, geocoder)
        network = FaultyNetwork(signal: desk.store.changes)
        settleDeliveries = settle
    }

    /// Applies the network's rules, and answers a write only once all that follows from it can be seen.
    package func intercept(_ request: Request, proceed: () async throws -> Response) async throws -> Response
    {
        func proceedAndSettle() async throws -> Response {
            let response = try await proceed()
            if !request.method.isReadOnly { try await settle() }
            return response
        }
        let isControl = request.path.segments.first == "_sandbox"
        return isControl
            ? try await proceedAndSettle() : try await network.carry(request, to: proceedAndSettle)
    }

    /// Whatever is held would hold up the shutdown.
    package func stop() {
        sender.reset()
        network.reset()
    }

    func settle() async throws { try await settleDeliveries { [sender] in sender.pendingMessageCount } }

    func reset(withSample: Bool) async throws {
        network.reset()
        clock.freeze(at: nil)
        try await desk.store.write { [clock] stored in
            try stored.deleteEverything()
            try stored.log(nil, at: clock.now)
        }
        // An attempt that was claimed before the deletion must reach the sender before that forgets it.
        try await settle()
        sender.reset()
        geocoder.reset()
        if withSample { try await SampleData(desk: desk).load() }
    }
}
