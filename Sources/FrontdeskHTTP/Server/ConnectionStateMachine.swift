/// Decides what one connection does next. It does no I/O, and holds no bytes.
///
/// A connection handles one request at a time, which keeps pipelined replies in order, and reads no further
/// while its client is not reading, which keeps its memory bounded.
struct ConnectionStateMachine {
    private enum Phase: Equatable {
        case idle
        /// Part of a request has arrived.
        case receiving
        /// Further requests wait until the replies so far have gone out.
        case paused
        /// The request is the last if those that were pipelined behind it have been dropped.
        case handling(isLast: Bool)
        case streaming
        /// The last reply is on its way out.
        case finishing
        /// All is sent, and input is dropped until the client closes too. Closing with input unread
        /// would reset the connection, and could destroy the reply (RFC 9112, section 9.6).
        case lingering
        case closed
    }

    private enum Input {
        case open
        /// The client has sent bytes that will never be parsed, and may still be sending.
        case unwanted
        /// The client has finished sending, but may still be reading.
        case ended
    }

    /// Replies to pipelined requests are collected up to this size, and sent together.
    private static let batchSize: Int = 32 << 10
    /// How long a silent client has to close after its last reply.
    private static let lingerTime: Duration = .seconds(5)

    private var phase: Phase = .idle
    private var input: Input = .open
    /// Whether the socket has not taken all that there is to send.
    private var isBlocked: Bool = false
    /// When the present wait for the client began.
    private var since: Uptime

    init(at now: Uptime) { since = now }

    var idleSince: Uptime? { phase == .idle && !isBlocked ? since : nil }

    /// Whether a shutdown has to wait for this connection.
    var isBusy: Bool {
        switch phase {
        case .idle: isBlocked
        case .receiving, .paused, .handling, .streaming, .finishing: true
        case .lingering, .closed: false
        }
    }

    // MARK: Requests

    enum InputAction { case buffer, discard }

    mutating func bytesArrived() -> InputAction {
        switch phase {
        case .idle, .receiving, .paused, .handling(isLast: false): return .buffer
        case .handling(isLast: true), .streaming, .finishing, .lingering, .closed:
            input = .unwanted
            return .discard
        }
    }

    mutating func inputEnded() { input = .ended }

    enum ParseAction { case parse, wait }

    /// The loop has time for this connection's next request.
    mutating func readyToParse(unsentByteCount: Int, at now: Uptime) -> ParseAction {
        switch phase {
        case .idle, .receiving, .paused:
            if isBlocked || unsentByteCount >= Self.batchSize {
                phase = .paused
                return .wait
            }
            if phase == .paused { enter(.idle, at: now) }
            return .parse
        case .handling, .streaming, .finishing, .lingering, .closed: return .wait
        }
    }

    enum RequestAction: Equatable {
        case proceed
        case refuse(ProtocolError)
    }

    /// The parser needs more bytes. A request's time runs from its first byte, however steadily the rest come.
    mutating func inputRanOut(isWithinRequest: Bool, hasRoom: Bool, at now: Uptime) -> RequestAction {
        guard hasRoom else { return .refuse(.overloaded) }
        let next: Phase = isWithinRequest ? .receiving : .idle
        if phase != next { enter(next, at: now) }
        return .proceed
    }

    mutating func requestParsed(hasRoom: Bool) -> RequestAction {
        guard hasRoom else { return .refuse(.overloaded) }
        phase = .handling(isLast: false)
        return .proceed
    }

    // MARK: Replies

    /// Only after `send` is a further request served.
    enum ReplyAction { case send, sendLast, startStream, sendNothing }

    /// A handler has answered, or a request is refused.
    mutating func replyReady(_ body: Response.Body, mayKeepAlive: Bool, at now: Uptime) -> ReplyAction {
        switch phase {
        case .idle, .receiving, .paused, .handling: break
        case .streaming, .finishing, .lingering, .closed: return .sendNothing
        }
        switch body {
        case .bytes where mayKeepAlive && phase != .handling(isLast: true):
            enter(.idle, at: now)
            return .send
        case .bytes:
            enter(.finishing, at: now)
            return .sendLast
        case .stream:
            enter(.streaming, at: now)
            return .startStream
        case .dropped:
            enter(.finishing, at: now)
            return .sendNothing
        }
    }

    enum StreamAction { case produce, waitForClient, stop }

    /// What a stream's producer may do now.
    var streamAction: StreamAction {
        switch phase {
        case .streaming: isBlocked ? .waitForClient : .produce
        case .idle, .receiving, .paused, .handling, .finishing, .lingering, .closed: .stop
        }
    }

    mutating func streamEnded(at now: Uptime) {
        if phase == .streaming { enter(.finishing, at: now) }
    }

    enum FlushAction { case proceed, close }

    /// A client that takes any bytes at all has its full time again.
    mutating func flushed(_ result: SendBuffer.FlushResult, at now: Uptime) -> FlushAction {
        switch result {
        case .emptied:
            if isBlocked { since = now }
            isBlocked = false
        case .blocked(let tookAny):
            if tookAny || !isBlocked { since = now }
            isBlocked = true
        case .failed: return .close
        }
        return .proceed
    }

    // MARK: Waiting

    enum MemoryAction { case keep, dropPipelinedRequests, close }

    /// Without room a connection gives up what its client can ask for again: pipelined requests, or a stream
    /// that is not being read.
    mutating func memoryChecked(hasRoomForInput: Bool, hasRoomForStream: Bool) -> MemoryAction {
        switch phase {
        case .streaming: return isBlocked && !hasRoomForStream ? .close : .keep
        case .handling, .paused:
            guard !hasRoomForInput else { return .keep }
            phase = phase == .paused ? .finishing : .handling(isLast: true)
            return .dropPipelinedRequests
        case .idle, .receiving, .finishing, .lingering, .closed: return .keep
        }
    }

    enum TurnAction: Equatable {
        case wait(for: Readiness)
        case takeAnotherTurn
        /// Shut down the sending side, and wait for the socket to be readable.
        case finishSending
        case close
    }

    /// The connection has served what it could, and sent what the socket would take.
    mutating func turnEnded(hasBufferedInput: Bool, at now: Uptime) -> TurnAction {
        let hasInputEnded = input == .ended
        if isBlocked, phase != .closed {
            return phase == .streaming && hasInputEnded ? .close : .wait(for: .writable)
        }
        switch phase {
        case .paused: return .takeAnotherTurn
        // Reading stops only once more has come, which saves two system calls for most requests.
        case .handling: return .wait(for: hasInputEnded || hasBufferedInput ? [] : .readable)
        case .finishing:
            enter(.lingering, at: now)
            return hasInputEnded ? .close : .finishSending
        case .idle, .receiving, .streaming, .lingering: return hasInputEnded ? .close : .wait(for: .readable)
        case .closed: return .close
        }
    }

    enum TimerAction: Equatable {
        case wait
        case refuse(ProtocolError)
        case close
    }

    func timerFired(at now: Uptime, timeouts: Server.Options) -> TimerAction {
        let waited = now - since
        let isLate = waited >= timeouts.requestTimeout
        if isBlocked { return isLate ? .close : .wait }
        switch phase {
        case .idle: return waited >= timeouts.idleTimeout ? .close : .wait
        case .receiving: return isLate ? .refuse(.timedOut) : .wait
        case .lingering: return isLate || (input == .open && waited >= Self.lingerTime) ? .close : .wait
        case .paused, .handling, .streaming, .finishing, .closed: return .wait
        }
    }

    enum CloseAction { case release, nothing }

    mutating func close() -> CloseAction {
        exchange(&phase, with: .closed) == .closed ? .nothing : .release
    }

    private mutating func enter(_ next: Phase, at now: Uptime) {
        phase = next
        since = now
    }
}
