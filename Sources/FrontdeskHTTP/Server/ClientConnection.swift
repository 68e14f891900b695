import FrontdeskWaiting

/// One client. It handles one request at a time, which keeps pipelined replies in order, and reads no
/// further while the client is not reading, which keeps its memory bounded.
///
/// `@unchecked Sendable` because it is touched only on its loop's queue, where its handler tasks run too.
final class ClientConnection: @unchecked Sendable {
    private enum Phase {
        case idle
        /// Part of a request has arrived.
        case receiving
        case handling
        case streaming
        /// The last reply is on its way out.
        case finishing
        /// All is sent, and input is dropped until the client closes too. Closing with input unread
        /// would reset the connection, and could destroy the reply (RFC 9112, section 9.6).
        case lingering
        case closed
    }

    /// Replies to pipelined requests are collected up to this size, and sent together.
    private static let batchSize = 32 << 10
    /// For a client that has stopped sending.
    private static let lingerTime: Duration = .seconds(5)

    let socket: Socket
    private let loop: EventLoop
    private let peer: IPAddress?
    private var parser = RequestParser()
    private var sendBuffer = SendBuffer()
    private var phase = Phase.idle
    /// When the present wait for the client began.
    private var since = Uptime.now
    /// The request that waits for its handler.
    private var current: Request?
    private var interest = Readiness.readable
    private var isBlocked = false
    private var hasInputEnded = false
    /// Whether what was pipelined behind the present request has been dropped.
    private var isLastRequest = false
    private var hasUnreadInput = false
    private var isScheduled = false
    /// Whether requests are left in `parser` until the replies so far have gone out.
    private var isPaused = false
    private var handledByteCount = 0
    private let memory: MemoryShare
    private let hangUp: Signal = Signal()
    private var stream: Task<Void, Never>?
    /// A stream's producer, waiting for its piece to go out.
    private var producer: CheckedContinuation<Void, Never>?

    init(_ socket: Socket, on loop: EventLoop) {
        self.socket = socket
        self.loop = loop
        peer = IPAddress(peerOf: socket)
        memory = MemoryShare(of: loop.load, limit: loop.configuration.maximumBufferedBytes)
    }

    var idleSince: Uptime? { phase == .idle && sendBuffer.isEmpty ? since : nil }
    var isBusy: Bool { idleSince == nil && phase != .lingering && phase != .closed }

    // MARK: Events from the loop

    func handle(_ readiness: Readiness) {
        if readiness.contains(.readable) {
            switch socket.receive(into: loop.scratch) {
            case .bytes(let count):
                if phase == .idle || phase == .receiving || (phase == .handling && !isLastRequest) {
                    parser.feed(UnsafeBufferPointer(rebasing: loop.scratch[..<count]))
                } else {
                    hasUnreadInput = true
                }
            case .ended:
                hasInputEnded = true
                hangUp.fire()
            case .wouldBlock: break
            case .failed: return close()
            }
        } else if readiness.contains(.broken) {
            return close()
        }
        advance()
    }

    func expire(at now: Uptime) {
        let patience: Duration? =
            switch phase {
            case _ where isBlocked: loop.configuration.requestTimeout
            case .idle: loop.configuration.idleTimeout
            case .receiving: loop.configuration.requestTimeout
            case .lingering where hasUnreadInput: loop.configuration.requestTimeout
            case .lingering: min(Self.lingerTime, loop.configuration.requestTimeout)
            case .handling, .streaming, .finishing, .closed: nil
            }
        guard let patience, now - since >= patience else { return }
        if phase == .receiving, !isBlocked { refuse(.timedOut) } else { close() }
    }

    /// - Parameter request: One that the parser has already handed out.
    func refuse(_ error: ProtocolError, answering request: Request? = nil) {
        let head = request ?? parser.head
        send(loop.responder.respond(to: error, head: head), answering: head, keepsAlive: false)
        advance()
    }

    func close() {
        guard phase != .closed else { return }
        phase = .closed
        parser = RequestParser()
        sendBuffer = SendBuffer()
        reportMemory()
        hangUp.close()
        stream.take()?.cancel()
        producer.take()?.resume()
        loop.connectionClosed(socket)
    }

    // MARK: Requests

    /// Asks the loop for a turn: `serveRequests`, then `sendReplies`.
    private func advance() {
        if !isScheduled { loop.schedule(self) }
        isScheduled = true
    }

    func sendReplies() {
        isScheduled = false
        if phase != .closed { flush() }
        shedLoad()
        guard phase != .closed else { return }
        if isPaused, !isBlocked { return advance() }

        if phase == .finishing, !isBlocked {
            socket.finishSending()
            enter(.lingering)
        }
        if hasInputEnded, phase != .handling, !isBlocked || phase == .streaming { return close() }
        if !isBlocked { producer.take()?.resume() }
        reportMemory()
        updateInterest()
        if !isBusy { loop.connectionFinishedWork(socket) }
    }

    /// Goes on for as long as handlers answer without waiting.
    func serveRequests() {
        isPaused = false
        while phase == .idle || phase == .receiving {
            isPaused = isBlocked || sendBuffer.byteCount >= Self.batchSize
            guard !isPaused else { return }
            do throws(ProtocolError) {
                switch try parser.next(bodyLimit: { loop.responder.bodyLimit(for: $0) }) {
                case .head(let request): admit(request)
                case .request(let request):
                    guard memory.hasRoom(for: request.body.count) else {
                        return refuse(.overloaded, answering: request)
                    }
                    start(request)
                case nil:
                    guard memory.hasRoom(for: parser.bufferedByteCount) else { throw .overloaded }
                    if (phase == .idle) != parser.isIdle { enter(parser.isIdle ? .idle : .receiving) }
                    return
                }
            } catch {
                refuse(error)
            }
        }
    }

    private func admit(_ request: Request) {
        if let refusal = loop.responder.refusal(of: request) {
            return send(refusal, answering: request, keepsAlive: false)
        }
        if request.expectsContinue { sendBuffer.append { $0.put("HTTP/1.1 100 Continue\r\n\r\n") } }
    }

    private func start(_ request: Request) {
        phase = .handling
        current = request
        handledByteCount = request.body.count
        loop.handlers.serve(self)
    }

    func answerRequest() async {
        guard let request = current.take() else { return }
        let response = await loop.responder.respond(
            to: request, from: peer, hasRoom: memory.hasRoom(for:), hangUp: hangUp)
        handledByteCount = 0
        guard phase != .closed else { return reportMemory() }

        send(
            response, answering: request, keepsAlive: request.keepsAlive && !isLastRequest && !loop.isDraining
        )
        if case .stream(let produce) = response.body {
            stream = Task(executorPreference: loop.handlers) { await self.run(produce, answering: request) }
        }
        advance()
    }

    // MARK: Replies

    private func send(_ response: Response, answering request: Request?, keepsAlive: Bool) {
        switch response.body {
        case .bytes: enter(keepsAlive ? .idle : .finishing)
        case .stream: enter(.streaming)
        case .dropped: return enter(.finishing)
        }
        let keepsAlive = phase == .idle
        let dateLine = loop.date.current()
        sendBuffer.append {
            response.encode(answering: request, keepsAlive: keepsAlive, dateLine: dateLine, to: &$0)
        }
    }

    private func run(_ produce: (Response.Write) async throws -> Void, answering request: Request) async {
        var isWhole = true
        if request.method != .head {
            let ending: Void? = try? await produce { (piece: inout [UInt8]) in
                guard phase == .streaming, !piece.isEmpty else { return phase == .streaming }
                if request.isHTTP10 {
                    sendBuffer.append { [piece] in $0.put(bytes: piece) }
                } else {
                    sendBuffer.append(chunk: piece)
                }
                piece = []
                // At once, or a piece for each of a thousand streams would be in memory together.
                flush()
                if isBlocked, phase == .streaming {
                    advance()
                    await withCheckedContinuation { producer = $0 }
                }
                return phase == .streaming
            }
            isWhole = ending != nil
        }
        guard phase == .streaming else { return }
        if isWhole, request.method != .head, !request.isHTTP10 { sendBuffer.append(chunk: []) }
        enter(.finishing)
        advance()
    }

    private func flush() {
        switch sendBuffer.flush(to: socket) {
        case .emptied:
            if isBlocked { since = .now }
            isBlocked = false
        case .blocked(let tookAny):
            if tookAny || !isBlocked { since = .now }
            isBlocked = true
        case .failed: close()
        }
    }

    // MARK: Bookkeeping

    private func enter(_ newPhase: Phase) {
        phase = newPhase
        since = .now
        if newPhase != .idle, newPhase != .receiving { (parser, current) = (RequestParser(), nil) }
    }

    private func updateInterest() {
        // While a request is handled, reading stops only once more has come, which saves two system calls.
        let reads = !hasInputEnded && (phase != .handling || parser.isIdle)
        let wanted: Readiness = isBlocked ? .writable : reads ? .readable : []
        if wanted != interest { loop.poller.watch(socket, for: wanted) }
        interest = wanted
    }

    /// Gives up what its client can ask for again: pipelined requests, and a stream that is not being read.
    private func shedLoad() {
        if phase == .streaming, isBlocked, !memory.hasRoom(forStream: sendBuffer.byteCount) {
            close()
        } else if phase == .handling || isPaused, !memory.hasRoom(for: parser.bufferedByteCount) {
            parser = RequestParser()
            isLastRequest = true
            if phase != .handling { enter(.finishing) }
        }
    }

    private func reportMemory() {
        memory.hold(parser.bufferedByteCount + handledByteCount + sendBuffer.byteCount)
    }
}
