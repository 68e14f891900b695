import Dispatch

/// Accepts clients, and deals them out to the loops in turn.
///
/// `@unchecked Sendable` because its mutable state is touched only on `queue`.
final class Acceptor: @unchecked Sendable {
    private static let pauseWithoutRoom: DispatchTimeInterval = .milliseconds(50)

    private let queue: DispatchQueue = DispatchQueue(label: "frontdesk.accept")
    private let sockets: [Socket]
    private let loops: [EventLoop]
    private let openSockets: DispatchGroup = DispatchGroup()
    private var sources: [any DispatchSourceRead] = []
    private var turn: Int = 0

    init(_ sockets: [Socket], loops: [EventLoop]) {
        self.sockets = sockets
        self.loops = loops
    }

    func start() {
        queue.sync {
            sources = sockets.enumerated().map { index, socket in
                let source = DispatchSource.makeReadSource(fileDescriptor: socket.descriptor, queue: queue)
                openSockets.enter()
                source.setEventHandler { if !self.acceptClients(from: socket) { self.pause(index) } }
                source.setCancelHandler {
                    _ = self.acceptClients(from: socket)
                    socket.stopListening()
                    socket.release()
                    self.openSockets.leave()
                }
                source.activate()
                return source
            }
        }
    }

    func stop() async {
        await withCheckedContinuation { continuation in
            queue.async {
                for source in self.sources { source.cancel() }
                self.openSockets.notify(queue: self.queue) { continuation.resume() }
            }
        }
    }

    /// Returns `false` if the process has no room for another.
    private func acceptClients(from listener: Socket) -> Bool {
        for _ in 0..<256 {
            switch listener.accept() {
            case .client(let client):
                turn = (turn + 1) % loops.count
                loops[turn].adopt(client)
            case .nobody: return true
            case .noRoom: return false
            }
        }
        return true
    }

    /// The waiting client keeps the listener readable, so trying again at once would spin.
    private func pause(_ index: Int) {
        sources[index].suspend()
        queue.asyncAfter(deadline: .now() + Self.pauseWithoutRoom) { self.sources[index].resume() }
    }
}
