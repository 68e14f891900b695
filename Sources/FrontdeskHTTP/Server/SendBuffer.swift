import FrontdeskBytes

/// The bytes that a connection has yet to get into its socket.
struct SendBuffer {
    enum FlushResult {
        case emptied
        /// The rest must wait until the socket is writable, after it took some bytes or none.
        case blocked(tookAny: Bool)
        case failed
    }

    /// An idle connection keeps a buffer only up to this size.
    private static let keptCapacity: Int = 2048

    /// One call copies no more than this, so that a large reply does not hold up its loop.
    private static let largestSend: Int = 256 << 10

    private var bytes: [UInt8] = []
    private var sentCount: Int = 0

    var isEmpty: Bool { bytes.isEmpty }
    var byteCount: Int { bytes.count }

    mutating func append(_ write: (inout ByteWriter) -> Void) { ByteWriter.append(to: &bytes, write) }

    /// RFC 9112, section 7.1. An empty chunk ends the body.
    mutating func append(chunk: [UInt8]) {
        append { output in
            output.put(text: String(chunk.count, radix: 16))
            output.put("\r\n")
            output.put(bytes: chunk)
            output.put("\r\n")
        }
    }

    mutating func flush(to socket: Socket) -> FlushResult {
        guard !isEmpty else { return .emptied }
        switch bytes.withUnsafeBufferPointer({
            socket.send(UnsafeBufferPointer(rebasing: $0[sentCount...].prefix(Self.largestSend)))
        })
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
