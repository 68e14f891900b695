/// Puts text together from many small pieces. They gather on the stack, since appending each to an array is slow.
///
/// It is inlinable because a call to another module would cost more than copying a piece does.
@usableFromInline package struct ByteWriter: ~Copyable {
    private static let capacity = 1024

    private let start: UnsafeMutablePointer<UInt8>
    @usableFromInline var next: UnsafeMutablePointer<UInt8>
    @usableFromInline let end: UnsafeMutablePointer<UInt8>
    private var bytes: [UInt8]

    /// The writer is valid only during the call.
    package static func append(to bytes: inout [UInt8], _ write: (inout ByteWriter) -> Void) {
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: capacity) { stage in
            guard let start = stage.baseAddress else { return }
            var writer = ByteWriter(
                start: start, next: start, end: start + capacity, bytes: exchange(&bytes, with: []))
            write(&writer)
            writer.flush()
            bytes = writer.bytes
        }
    }

    package static func bytes(_ write: (inout ByteWriter) -> Void) -> [UInt8] {
        var bytes: [UInt8] = []
        append(to: &bytes, write)
        return bytes
    }

    @inlinable @inline(__always) package mutating func put(byte: UInt8) {
        if next == end { flush() }
        next.initialize(to: byte)
        next += 1
    }

    @inlinable @inline(__always) package mutating func put(piece: UnsafeBufferPointer<UInt8>) {
        guard let source = piece.baseAddress else { return }
        guard piece.count <= end - next else { return flush(then: piece) }
        UnsafeMutableRawPointer(next).copyMemory(from: source, byteCount: piece.count)
        next += piece.count
    }

    @inlinable @inline(__always) package mutating func put(_ word: StaticString) {
        put(piece: UnsafeBufferPointer(start: word.utf8Start, count: word.utf8CodeUnitCount))
    }

    package mutating func put(bytes: [UInt8]) { bytes.withUnsafeBufferPointer { put(piece: $0) } }

    package mutating func put(text: String) {
        var text = text
        text.withUTF8 { put(piece: $0) }
    }

    /// In decimal, with zeros in front up to `width` digits, which must be no more than 20.
    package mutating func put(number: Int, width: Int = 1) {
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 20) { digits in
            var rest = number.magnitude
            var first = digits.count
            while first > 0, rest > 0 || digits.count - first < width {
                first -= 1
                digits[first] = UInt8(ascii: "0") + UInt8(rest % 10)
                rest /= 10
            }
            if number < 0 { put("-") }
            put(piece: UnsafeBufferPointer(rebasing: digits[first...]))
        }
    }

    @usableFromInline @inline(never) mutating func flush(then piece: UnsafeBufferPointer<UInt8>? = nil) {
        let staged = UnsafeBufferPointer(start: start, count: next - start)
        if bytes.capacity == 0 { bytes = Array(staged) } else { bytes += staged }
        if let piece { bytes += piece }
        next = start
    }
}
