/// Received bytes, read as lines or as runs. Each byte is searched once, however slowly they come.
struct LineBuffer {
    /// An idle connection keeps a buffer only up to this size.
    private static let keptCapacity: Int = 2048

    private var bytes: [UInt8] = []
    /// Where the bytes that are still needed begin. Lines are kept until they are taken or discarded.
    private var start: Int = 0
    /// The length of the lines that have been read and kept.
    private(set) var keptCount: Int = 0
    /// How far past `start` there is known to be no further line end.
    private var searchedCount: Int = 0

    var count: Int { bytes.count - start }
    var first: UInt8? { count > 0 ? bytes[start] : nil }

    mutating func append(_ more: some Collection<UInt8>) {
        if start > 0 { bytes.removeFirst(start) }
        start = 0
        bytes.append(contentsOf: more)
    }

    /// The next line without its end, or `nil` if it is not all here. An empty line is never over the limit.
    /// - Parameter needsCR: Whether a bare LF is an error, as it is between chunks.
    mutating func nextLine(
        limit: Int, or tooLong: @autoclosure () -> ProtocolError, needsCR: Bool = false
    ) throws(ProtocolError) -> Range<Int>? {
        let lineStart = start + keptCount
        let searchStart = start + searchedCount
        let end = bytes.withUnsafeBufferPointer { $0[searchStart...].index(ofFirst: "\n") }
        let hasCR = end > lineStart && bytes[end - 1] == .carriageReturn
        let line = lineStart..<(hasCR ? end - 1 : end)
        guard line.count <= max(limit, 0) else { throw tooLong() }
        searchedCount = end - start
        guard end < bytes.count else { return nil }
        guard hasCR || !needsCR else {
            throw ProtocolError("In a chunked body every line must end in CR LF.")
        }
        searchedCount += 1
        keptCount = searchedCount
        return line
    }

    func with<Value>(
        _ line: Range<Int>, _ read: (ByteSlice) throws(ProtocolError) -> Value
    ) throws(ProtocolError) -> Value {
        try bytes.withUnsafeBufferPointer { buffer throws(ProtocolError) in try read(buffer[line]) }
    }

    mutating func discardLines() { discard(keptCount) }

    mutating func takeLines() -> [UInt8] {
        defer { discardLines() }
        return bytes.withUnsafeBufferPointer {
            Array(UnsafeBufferPointer(rebasing: $0[start..<start + keptCount]))
        }
    }

    mutating func move(_ count: Int, to output: inout [UInt8]) {
        bytes.withUnsafeBufferPointer { output += UnsafeBufferPointer(rebasing: $0[start..<start + count]) }
        discard(count)
    }

    private mutating func discard(_ count: Int) {
        start += count
        keptCount = 0
        searchedCount = 0
        guard start == bytes.count else { return }
        bytes.removeAll(keepingCapacity: bytes.capacity <= Self.keptCapacity)
        start = 0
    }
}
