/// Collects one request's body, sent with a length or in chunks (RFC 9112, section 7.1).
struct BodyDecoder {
    private enum State: Equatable {
        case bytes(remaining: Int, isChunk: Bool)
        case chunkSize
        case chunkEnd
        case trailers
        case done
    }

    private static let badChunk: ProtocolError = ProtocolError(
        "A chunk must be its size in hexadecimal, then that many bytes.")

    private var state: State = .done
    private var body: [UInt8] = []
    private var limit: Int = 0

    init() {}

    /// - Parameter limit: The most bytes that the body may have. It is not evaluated when there is no body.
    init(_ framing: Request.Framing, limit: @autoclosure () -> Int) throws(ProtocolError) {
        switch framing {
        case .length(0): break
        case .length(let count):
            self.limit = limit()
            try requireRoom(for: count)
            state = .bytes(remaining: count, isChunk: false)
        case .chunked:
            self.limit = limit()
            state = .chunkSize
        }
    }

    var isDone: Bool { state == .done }
    var byteCount: Int { body.count }

    /// The body, once it is whole.
    mutating func read(from input: inout LineBuffer) throws(ProtocolError) -> [UInt8]? {
        while !isDone {
            guard let next = try step(&input) else { return nil }
            state = next
        }
        defer { body = [] }
        return body
    }

    private mutating func step(_ input: inout LineBuffer) throws(ProtocolError) -> State? {
        switch state {
        case .bytes(let remaining, let isChunk):
            let count = min(remaining, input.count)
            guard count > 0 else { return nil }
            input.move(count, to: &body)
            return count < remaining
                ? .bytes(remaining: remaining - count, isChunk: isChunk) : isChunk ? .chunkEnd : .done
        case .chunkSize:
            guard let line = try input.nextLine(limit: 4096, or: Self.badChunk, needsCR: true) else {
                return nil
            }
            let size = try input.with(line, Self.chunkSize)
            input.discardLines()
            try requireRoom(for: size)
            return size == 0 ? .trailers : .bytes(remaining: size, isChunk: true)
        case .chunkEnd:
            guard try input.nextLine(limit: 0, or: Self.badChunk, needsCR: true) != nil else { return nil }
            input.discardLines()
            return .chunkSize
        case .trailers:
            let room = RequestParser.headerLimit - input.keptCount
            guard let line = try input.nextLine(limit: room, or: RequestParser.headersTooLong, needsCR: true)
            else {
                return nil
            }
            guard line.isEmpty else {
                _ = try input.with(line, Headers.nameLength)
                return .trailers
            }
            input.discardLines()
            return .done
        case .done: return .done
        }
    }

    /// A length is checked when it is announced, so the bytes beyond the limit are never collected.
    private func requireRoom(for count: Int) throws(ProtocolError) {
        guard count > limit - body.count else { return }
        let size =
            if limit.isMultiple(of: 1 << 20) {
                "\(limit >> 20) MiB"
            } else if limit.isMultiple(of: 1 << 10) {
                "\(limit >> 10) KiB"
            } else {
                "\(limit) bytes"
            }
        throw ProtocolError("The body is over the limit of \(size).", status: 413)
    }

    /// Extensions are checked and dropped.
    private static func chunkSize(_ line: ByteSlice) throws(ProtocolError) -> Int {
        let digits = line.prefix { $0.hexValue != nil }
        let rest = line[digits.endIndex...]
        guard !digits.isEmpty, rest.isEmpty || rest.withoutBlanks.first == UInt8(ascii: ";"),
            rest.allSatisfy(\.isFieldContent)
        else { throw badChunk }
        return Int(digits.text, radix: 16) ?? .max
    }
}
