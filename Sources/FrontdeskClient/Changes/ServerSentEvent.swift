import Foundation

/// One block of a `text/event-stream`.
struct ServerSentEvent {
    var id: String?
    var name: String = ""
    var data: [UInt8] = []
}

/// Reads a body as blocks. One that the body breaks off is never given, so its id is not resumed from.
struct ServerSentEventReader {
    private var pieces: AsyncThrowingStream<Data, any Error>.AsyncIterator
    private var unread: ArraySlice<UInt8> = []

    init(_ body: AsyncThrowingStream<Data, any Error>) { pieces = body.makeAsyncIterator() }

    mutating func next() async throws -> ServerSentEvent? {
        var event = ServerSentEvent()
        while let line = try await line() {
            guard !line.isEmpty else { return event }
            let name = line.prefix { $0 != UInt8(ascii: ":") }
            let value = line[name.endIndex...].dropFirst().drop { $0 == UInt8(ascii: " ") }
            switch String(decoding: name, as: UTF8.self) {
            case "id": event.id = String(decoding: value, as: UTF8.self)
            case "event": event.name = String(decoding: value, as: UTF8.self)
            case "data": event.data += value
            default: break
            }
        }
        return nil
    }

    private mutating func line() async throws -> ArraySlice<UInt8>? {
        while true {
            if let end = unread.firstIndex(of: UInt8(ascii: "\n")) {
                defer { unread = unread[(end + 1)...] }
                return unread[..<end].dropLast(unread[..<end].last == UInt8(ascii: "\r") ? 1 : 0)
            }
            guard let piece = try await pieces.next(isolation: #isolation) else { return nil }
            unread = ArraySlice(Array(unread) + piece)
        }
    }
}
