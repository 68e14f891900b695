/// One connection's part of the memory that all of them may hold together.
final class MemoryShare {
    /// Requests and replies under this size are served however much others hold.
    private static let smallSize: Int = 4 << 10

    private let load: ServerLoad
    private let limit: Int
    private var heldByteCount: Int = 0

    init(of load: ServerLoad, limit: Int) {
        self.load = load
        self.limit = limit
    }

    /// Whether the connection may hold this much in place of what it holds now.
    func hasRoom(for byteCount: Int) -> Bool {
        byteCount < Self.smallSize
            || load.bufferedBytes.load(ordering: .relaxed) - heldByteCount + byteCount <= limit
    }

    /// A stalled stream has to go while half is still free, so that streams cannot crowd out requests.
    func hasRoom(forStream byteCount: Int) -> Bool { hasRoom(for: byteCount + limit / 2) }

    func hold(_ byteCount: Int) {
        if byteCount != heldByteCount {
            load.bufferedBytes.add(byteCount - heldByteCount, ordering: .relaxed)
        }
        heldByteCount = byteCount
    }
}
