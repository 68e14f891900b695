import Foundation

extension Frontdesk {
    /// Every change from now on, or from a position. To keep a copy current, call this and then read the lists.
    /// - Parameters:
    ///   - kinds: By default messages, to-dos and events, as far as the token may read them.
    ///   - position: That of the last change that was seen.
    public func changes(of kinds: [Change.Kind] = [], after position: String? = nil) async throws -> Changes {
        var call = Call(.get, "/changes", query: members(["types": kinds.map(\.rawValue)]))
        // Two of the server's heartbeats.
        call.silenceInBody = .seconds(30)
        if let position { return Changes(desk: self, call: call, start: position) }
        return try await retrying {
            var reader = try await stream(call)
            while let event = try await reader.next() {
                if let present = event.id { return Changes(desk: self, call: call, start: present) }
            }
            throw URLError(.networkConnectionLost)
        }
    }

    fileprivate func stream(_ call: Call) async throws -> ServerSentEventReader {
        let (head, body) = try await withToken { token in
            let exchange = try await send(call, token: token)
            guard exchange.head.isSuccess else {
                throw try await Problem(Reply(exchange.head, reading: exchange.body))
            }
            return exchange
        }
        guard head.value(forHTTPHeaderField: "Content-Type")?.hasPrefix("text/event-stream") == true else {
            throw Problem(unexpected: "It is not an event stream.", status: head.statusCode)
        }
        return ServerSentEventReader(body)
    }

    /// The server's changes, each once and in order.
    ///
    /// It connects again for as long as that takes, and never just ends. It throws when its task is cancelled, and
    /// when the server refuses it for good, as it does a token that has been deleted.
    public struct Changes: AsyncSequence, Sendable {
        fileprivate let desk: Frontdesk
        fileprivate let call: Call
        fileprivate let start: String
        fileprivate var report: @Sendable (Connection) -> Void = { _ in }

        /// The same changes, with a call of `report` whenever their connection is made or breaks while they are read.
        public func reportingConnection(to report: @escaping @Sendable (Connection) -> Void) -> Changes {
            var changes = self
            changes.report = report
            return changes
        }

        /// Starts where the sequence was made, with a connection of its own.
        public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(changes: self, position: start) }

        /// A place among the changes. Letting it go closes its connection.
        public struct AsyncIterator: AsyncIteratorProtocol {
            private static let delays: ClosedRange<Duration> = .milliseconds(100) ... .seconds(10)

            fileprivate let changes: Changes
            fileprivate var position: String
            fileprivate var reader: ServerSentEventReader?
            fileprivate var delay: Duration = delays.lowerBound
            fileprivate var connection: Connection = .off {
                didSet { if connection != oldValue { changes.report(connection) } }
            }

            /// Waits for the next change.
            public mutating func next() async throws -> Change? {
                while true {
                    var asked: Duration = .zero
                    do {
                        if let change = try await nextOnThisConnection() { return change }
                    } catch let problem as Problem {
                        guard problem.isTemporary || problem.status >= 500 else { throw problem }
                        asked = Swift.min(problem.retryAfter ?? .zero, Frontdesk.longestRetryAfter)
                    } catch { if error.isBadURL { throw error } }
                    reader = nil
                    try Task.checkCancellation()
                    connection = .reconnecting
                    // At random, so that a server's clients do not all come back at once.
                    try await changes.desk.pause(Swift.max(delay * Double.random(in: 0.5...1), asked))
                    delay = Swift.min(delay * 2, Self.delays.upperBound)
                }
            }

            private mutating func nextOnThisConnection() async throws -> Change? {
                if reader == nil {
                    var call = changes.call
                    call.query += members(["after": position])
                    reader = try await changes.desk.stream(call)
                    connection = .live
                }
                while let event = try await reader?.next() {
                    if let id = event.id { (position, delay) = (id, Self.delays.lowerBound) }
                    if let change = try Change(event, at: position) { return change }
                }
                return nil
            }
        }
    }
}
