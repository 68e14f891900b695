/// The bytes that a connection has yet to get into its socket.
struct Outbox {
    enum Progress {
        case emptied
        /// The socket is full, after taking some bytes or none.
        case blocked(tookAny: Bool)
        case failed
    }

    /// An idle connection keeps a buffer only up to this size.
    private static let keptCapacity = 2048

    var bytes: [UInt8] = []
    private var sentCount = 0

    var isEmpty: Bool { bytes.isEmpty }

    /// RFC 9112, section 7.1. An empty chunk ends the body.
    mutating func putChunk(_ piece: [UInt8]) {
        bytes.put(text: String(piece.count, radix: 16))
        bytes.put("\r\n")
        bytes += piece
        bytes.put("\r\n")
    }

    mutating func flush(to socket: Socket) -> Progress {
        guard !isEmpty else { return .emptied }
        switch bytes.withUnsafeBufferPointer({ socket.send(UnsafeBufferPointer(rebasing: $0[sentCount...])) })
        {
        case .bytes(let count): sentCount += count
        case .wouldBlock: return .blocked(tookAny: false)
        case .ended, .failed: return .failed
        }
        guard sentCount == bytes.count else { return .blocked(tookAny: true) }
        bytes.removeAll(keepingCapacity: bytes.capacity <= Self.keptCapacity)
        sentCount = 0
        return .emptied
    }
}
