import FrontdeskWaiting

/// One client's socket and buffers. It reports events to its `ConnectionStateMachine`, and carries out the actions.
///
/// `@unchecked Sendable` because it is touched only on its loop's queue, where its handler tasks run too.
final class ClientConnection: @unchecked Sendable {
    let socket: Socket
    private(set) var state: ConnectionStateMachine = ConnectionStateMachine(at: .now)

    private let loop: EventLoop
    private let peer: IPAddress?
    private let memory: MemoryShare
    private let hangUp: Signal = Signal()
    private var parser: RequestParser = RequestParser()
    private var sendBuffer: SendBuffer = SendBuffer()
    /// The size of the body that a handler holds.
    private var handledByteCount: Int = 0
    /// What the poller was last asked to watch for.
    private var interest: Readiness = .readable
    private var isScheduled: Bool = false
    private var stream: Task<Void, Never>?
    /// A stream's producer, waiting for its piece to go out.
    private var producer: CheckedContinuation<Void, Never>?

    init(_ socket: Socket, on loop: EventLoop) {
        self.socket = socket
        self.loop = loop
        peer = IPAddress(peerOf: socket)
        memory = MemoryShare(of: loop.load, limit: loop.configuration.maximumBufferedBytes)
    }

    // MARK: Events from the loop

    func handle(_ readiness: Readiness) {
        if readiness.contains(.readable) {
            switch socket.receive(into: loop.scratch) {
            case .bytes(let count):
                switch state.bytesArrived() {
                case .buffer: parser.feed(UnsafeBufferPointer(rebasing: loop.scratch[..<count]))
                case .discard: break
                }
            case .ended:
                state.inputEnded()
                hangUp.fire()
            case .wouldBlock: break
            case .failed: return close()
            }
        } else if readiness.contains(.broken) {
            return close()
        }
        scheduleTurn()
    }

    func checkTimeouts(at now: Uptime) {
        switch state.timerFired(at: now, timeouts: loop.configuration) {
        case .wait: break
        case .refuse(let error): refuse(error)
        case .close: close()
        }
    }

    /// - Parameter request: One that the parser has already handed out.
    func refuse(_ error: ProtocolError, answering request: Request? = nil) {
        let head = request ?? parser.head
        send(loop.responder.respond(to: error, head: head), answering: head, mayKeepAlive: false)
    }

    func close() {
        switch state.close() {
        case .nothing: break
        case .release:
            parser = RequestParser()
            sendBuffer = SendBuffer()
            reportMemory()
            hangUp.close()
            stream.take()?.cancel()
            producer.take()?.resume()
            loop.connectionClosed(socket)
        }
    }

    /// The first half of a turn. It goes on for as long as handlers answer without waiting.
    func serveRequests(at now: Uptime) {
        while state.readyToParse(unsentByteCount: sendBuffer.byteCount, at: now) == .parse {
            do throws(ProtocolError) {
                switch try parser.next(bodyLimit: { loop.responder.bodyLimit(for: $0) }) {
                case .head(let head): admit(head)
                case .request(let request): start(request)
                case nil:
                    let hasRoom = memory.hasRoom(for: parser.bufferedByteCount)
                    switch state.inputRanOut(isWithinRequest: !parser.isIdle, hasRoom: hasRoom, at: now) {
                    case .proceed: return
                    case .refuse(let error): refuse(error)
                    }
                }
            } catch {
                refuse(error)
            }
        }
    }

    /// The second half of a turn.
    func sendReplies(at now: Uptime) {
        isScheduled = false
        flush(at: now)
        switch state.memoryChecked(
            hasRoomForInput: memory.hasRoom(for: parser.bufferedByteCount),
            hasRoomForStream: memory.hasRoom(forStream: sendBuffer.byteCount))
        {
        case .keep: break
        case .dropPipelinedRequests: parser = RequestParser()
        case .close: return close()
        }
        switch state.turnEnded(hasBufferedInput: !parser.isIdle, at: now) {
        case .wait(let readiness): watch(for: readiness)
        case .finishSending:
            socket.finishSending()
            watch(for: .readable)
        case .takeAnotherTurn: return scheduleTurn()
        case .close: return close()
        }
        if state.streamAction == .produce { producer.take()?.resume() }
        reportMemory()
        if !state.isBusy { loop.connectionFinishedWork(socket) }
    }

    // MARK: Requests

    private func admit(_ head: Request) {
        if let refusal = loop.responder.refusal(of: head) {
            return send(refusal, answering: head, mayKeepAlive: false)
        }
        if head.expectsContinue { sendBuffer.append { $0.put("HTTP/1.1 100 Continue\r\n\r\n") } }
    }

    private func start(_ request: Request) {
        switch state.requestParsed(hasRoom: memory.hasRoom(for: request.body.count)) {
        case .proceed:
            handledByteCount = request.body.count
            // A handler that needs no waiting has answered by the time this returns.
            Task.immediate(executorPreference: loop.handlers) { await self.answer(request) }
        case .refuse(let error): refuse(error, answering: request)
        }
    }

    private func answer(_ request: Request) async {
        let response = await loop.responder.respond(
            to: request, from: peer, hasRoom: memory.hasRoom(for:), hangUp: hangUp)
        handledByteCount = 0
        send(response, answering: request, mayKeepAlive: request.keepsAlive && !loop.isDraining)
    }

    // MARK: Replies

    private func send(_ response: Response, answering request: Request?, mayKeepAlive: Bool) {
        func encode(keepsAlive: Bool) {
            let dateLine = loop.date.current()
            sendBuffer.append {
                response.encode(answering: request, keepsAlive: keepsAlive, dateLine: dateLine, to: &$0)
            }
        }
        switch state.replyReady(response.body, mayKeepAlive: mayKeepAlive, at: .now) {
        case .send: encode(keepsAlive: true)
        case .sendLast:
            parser = RequestParser()
            encode(keepsAlive: false)
        case .startStream:
            parser = RequestParser()
            encode(keepsAlive: false)
            stream = Task(executorPreference: loop.handlers) { await self.stream(response.body, to: request) }
        case .sendNothing:
            parser = RequestParser()
            reportMemory()
        }
        scheduleTurn()
    }

    /// A body that is not whole gets no last chunk, which is how the client can tell.
    private func stream(_ body: Response.Body, to request: Request?) async {
        if case .stream(let produce) = body, let request, request.method != .head {
            let isChunked = !request.isHTTP10
            let isWhole = (try? await produce { await write(&$0, isChunked: isChunked) }) != nil
            if isWhole, isChunked, state.streamAction != .stop { sendBuffer.append(chunk: []) }
        }
        state.streamEnded(at: .now)
        scheduleTurn()
    }

    /// Keeps the contract of `Response.Write`.
    private func write(_ piece: inout [UInt8], isChunked: Bool) async -> Bool {
        guard state.streamAction != .stop else { return false }
        guard !piece.isEmpty else { return true }
        if isChunked {
            sendBuffer.append(chunk: piece)
        } else {
            sendBuffer.append { [piece] in $0.put(bytes: piece) }
        }
        piece = []
        // The piece goes out at once, or one for each of a thousand streams would be in memory together.
        flush(at: .now)
        if state.streamAction == .waitForClient {
            scheduleTurn()
            await withCheckedContinuation { producer = $0 }
        }
        return state.streamAction != .stop
    }

    /// A closed connection has an empty buffer, so this never touches a descriptor that has been reused.
    private func flush(at now: Uptime) {
        switch state.flushed(sendBuffer.flush(to: socket), at: now) {
        case .proceed: break
        case .close: close()
        }
    }

    // MARK: Bookkeeping

    private func scheduleTurn() {
        if !isScheduled { loop.schedule(self) }
        isScheduled = true
    }

    private func watch(for readiness: Readiness) {
        if readiness != interest { loop.poller.watch(socket, for: readiness) }
        interest = readiness
    }

    private func reportMemory() {
        memory.hold(parser.bufferedByteCount + handledByteCount + sendBuffer.byteCount)
    }
}
