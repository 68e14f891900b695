import Foundation
import FrontdeskClient
import FrontdeskService
import Synchronization

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// A sandbox's service, which shuts down when this is let go. It is also the clients' transport, so they hold on to it.
final class RunningServer: FrontdeskTransport {
    private struct State {
        var isListening: Bool = true
        var isURLKnown: Bool = false
        /// Itself, while somebody may be using its URL.
        var keptAlive: RunningServer?
    }

    let service: Service
    private let state: Mutex<State> = Mutex(State())

    init(_ service: Service) { self.service = service }

    deinit { Task { [service] in await service.shutDown() } }

    func keepRunning() { update { $0.isURLKnown = true } }

    func stop() async {
        update { $0.isListening = false }
        await service.stopListening()
        service.sandbox?.resetNetwork()
    }

    func start() throws {
        try service.listenAgain()
        update { $0.isListening = true }
    }

    func send(_ request: URLRequest) async throws -> (
        head: HTTPURLResponse, body: AsyncThrowingStream<Data, any Error>
    ) {
        // Another sandbox may have its port by now.
        guard state.withLock({ $0.isListening }) else { throw URLError(.cannotConnectToHost) }
        return try await Frontdesk.URLSessionTransport(reusesConnections: false).send(request)
    }

    private func update(_ change: (inout State) -> Void) {
        state.withLock { state in
            change(&state)
            state.keptAlive = state.isListening && state.isURLKnown ? self : nil
        }
    }
}
