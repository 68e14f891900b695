import Testing

@testable import FrontdeskHTTP

private func second(_ count: UInt64) -> Uptime { Uptime(nanoseconds: count * 1_000_000_000) }

private let start = second(0)
/// 30 seconds for a request, and 75 for an idle connection.
private let timeouts = Server.Options()
private let page = Response.Body.bytes([])
private let stream = Response.Body.stream { _ in }

struct ConnectionStateMachineTests {
    func handling() -> ConnectionStateMachine {
        var connection = ConnectionStateMachine(at: start)
        #expect(connection.bytesArrived() == .buffer)
        #expect(connection.readyToParse(unsentByteCount: 0, at: start) == .parse)
        #expect(connection.requestParsed(hasRoom: true) == .proceed)
        return connection
    }

    func replying(
        _ body: Response.Body, mayKeepAlive: Bool, expecting action: ConnectionStateMachine.ReplyAction
    )
        -> ConnectionStateMachine
    {
        var connection = handling()
        #expect(connection.replyReady(body, mayKeepAlive: mayKeepAlive, at: start) == action)
        return connection
    }

    @Test func anAnsweredConnectionIsIdleUntilItTimesOut() {
        var connection = handling()
        #expect(connection.isBusy)
        #expect(connection.replyReady(page, mayKeepAlive: true, at: second(1)) == .send)
        #expect(connection.inputRanOut(isWithinRequest: false, hasRoom: true, at: second(2)) == .proceed)
        #expect(connection.flushed(.emptied, at: second(2)) == .proceed)
        #expect(connection.turnEnded(hasBufferedInput: false, at: second(2)) == .wait(for: .readable))
        #expect(!connection.isBusy)
        #expect(connection.idleSince == second(1))
        #expect(connection.timerFired(at: second(75), timeouts: timeouts) == .wait)
        #expect(connection.timerFired(at: second(76), timeouts: timeouts) == .close)
    }

    @Test func aRequestsTimeRunsFromItsFirstByte() {
        var connection = ConnectionStateMachine(at: start)
        #expect(connection.inputRanOut(isWithinRequest: true, hasRoom: true, at: second(10)) == .proceed)
        #expect(connection.inputRanOut(isWithinRequest: true, hasRoom: true, at: second(39)) == .proceed)
        #expect(connection.timerFired(at: second(39), timeouts: timeouts) == .wait)
        #expect(connection.timerFired(at: second(40), timeouts: timeouts) == .refuse(.timedOut))
        #expect(connection.replyReady(page, mayKeepAlive: false, at: second(40)) == .sendLast)
    }

    @Test func aPipelinedRequestWaitsForTheHandlerAndStopsTheReading() {
        var connection = handling()
        #expect(connection.turnEnded(hasBufferedInput: false, at: start) == .wait(for: .readable))
        #expect(connection.bytesArrived() == .buffer)
        #expect(connection.readyToParse(unsentByteCount: 0, at: start) == .wait)
        #expect(connection.turnEnded(hasBufferedInput: true, at: start) == .wait(for: []))
        #expect(connection.timerFired(at: second(999), timeouts: timeouts) == .wait)
        #expect(connection.replyReady(page, mayKeepAlive: true, at: start) == .send)
        #expect(connection.readyToParse(unsentByteCount: 100, at: start) == .parse)
    }

    @Test func aFullBatchGoesOutBeforeTheNextRequestEvenAfterAHalfClose() {
        var connection = replying(page, mayKeepAlive: true, expecting: .send)
        connection.inputEnded()
        #expect(connection.readyToParse(unsentByteCount: 32 << 10, at: start) == .wait)
        #expect(connection.flushed(.emptied, at: start) == .proceed)
        #expect(connection.turnEnded(hasBufferedInput: true, at: start) == .takeAnotherTurn)
        #expect(connection.readyToParse(unsentByteCount: 0, at: start) == .parse)
        #expect(connection.turnEnded(hasBufferedInput: false, at: start) == .close)
    }

    @Test func aClientThatDoesNotReadIsNotReadAndThenCutOff() {
        var connection = replying(page, mayKeepAlive: true, expecting: .send)
        #expect(connection.flushed(.blocked(tookAny: false), at: second(1)) == .proceed)
        #expect(connection.turnEnded(hasBufferedInput: false, at: second(1)) == .wait(for: .writable))
        #expect(connection.isBusy)
        #expect(connection.idleSince == nil)
        #expect(connection.timerFired(at: second(30), timeouts: timeouts) == .wait)
        #expect(connection.flushed(.blocked(tookAny: true), at: second(30)) == .proceed)
        #expect(connection.readyToParse(unsentByteCount: 1, at: second(50)) == .wait)
        #expect(connection.flushed(.blocked(tookAny: false), at: second(50)) == .proceed)
        #expect(connection.timerFired(at: second(59), timeouts: timeouts) == .wait)
        #expect(connection.timerFired(at: second(60), timeouts: timeouts) == .close)
    }

    @Test func aHalfCloseDoesNotEndTheRequestInHand() {
        var connection = handling()
        connection.inputEnded()
        #expect(connection.turnEnded(hasBufferedInput: false, at: start) == .wait(for: []))
        #expect(connection.replyReady(page, mayKeepAlive: false, at: start) == .sendLast)
        #expect(connection.flushed(.blocked(tookAny: true), at: start) == .proceed)
        #expect(connection.turnEnded(hasBufferedInput: false, at: start) == .wait(for: .writable))
        #expect(connection.flushed(.emptied, at: start) == .proceed)
        #expect(connection.turnEnded(hasBufferedInput: false, at: start) == .close)
    }

    @Test func afterItsLastReplyAConnectionLingersLongerForAClientThatStillSends() {
        var connection = replying(page, mayKeepAlive: false, expecting: .sendLast)
        #expect(connection.readyToParse(unsentByteCount: 0, at: start) == .wait)
        #expect(connection.turnEnded(hasBufferedInput: false, at: second(1)) == .finishSending)
        #expect(!connection.isBusy)
        #expect(connection.timerFired(at: second(5), timeouts: timeouts) == .wait)
        #expect(connection.timerFired(at: second(6), timeouts: timeouts) == .close)
        #expect(connection.bytesArrived() == .discard)
        #expect(connection.turnEnded(hasBufferedInput: false, at: second(6)) == .wait(for: .readable))
        #expect(connection.timerFired(at: second(30), timeouts: timeouts) == .wait)
        #expect(connection.timerFired(at: second(31), timeouts: timeouts) == .close)
    }

    @Test func aDroppedReplyEndsTheConnection() {
        var connection = replying(.dropped, mayKeepAlive: true, expecting: .sendNothing)
        #expect(connection.turnEnded(hasBufferedInput: false, at: start) == .finishSending)
    }

    @Test func withNoRoomARequestIsRefused() {
        var connection = ConnectionStateMachine(at: start)
        #expect(
            connection.inputRanOut(isWithinRequest: true, hasRoom: false, at: start) == .refuse(.overloaded))
        #expect(connection.requestParsed(hasRoom: false) == .refuse(.overloaded))
    }

    @Test func withNoRoomTheRequestInHandIsTheLast() {
        var connection = handling()
        #expect(connection.memoryChecked(hasRoomForInput: true, hasRoomForStream: false) == .keep)
        #expect(
            connection.memoryChecked(hasRoomForInput: false, hasRoomForStream: false)
                == .dropPipelinedRequests)
        #expect(connection.bytesArrived() == .discard)
        #expect(connection.replyReady(page, mayKeepAlive: true, at: start) == .sendLast)
    }

    @Test func withNoRoomAPausedConnectionEndsAfterItsReplies() {
        var connection = replying(page, mayKeepAlive: true, expecting: .send)
        #expect(connection.readyToParse(unsentByteCount: 32 << 10, at: start) == .wait)
        #expect(
            connection.memoryChecked(hasRoomForInput: false, hasRoomForStream: false)
                == .dropPipelinedRequests)
        #expect(connection.turnEnded(hasBufferedInput: false, at: start) == .finishSending)
    }

    @Test func aStreamKeepsToItsClientsPaceAndIsTheLastReply() {
        var connection = replying(stream, mayKeepAlive: true, expecting: .startStream)
        #expect(connection.timerFired(at: second(999), timeouts: timeouts) == .wait)
        #expect(connection.flushed(.blocked(tookAny: true), at: start) == .proceed)
        #expect(connection.streamAction == .waitForClient)
        #expect(connection.flushed(.emptied, at: start) == .proceed)
        #expect(connection.streamAction == .produce)
        connection.streamEnded(at: start)
        #expect(connection.turnEnded(hasBufferedInput: false, at: start) == .finishSending)
    }

    @Test func withNoRoomOnlyAStalledStreamIsClosed() {
        var connection = replying(stream, mayKeepAlive: true, expecting: .startStream)
        #expect(connection.memoryChecked(hasRoomForInput: true, hasRoomForStream: false) == .keep)
        #expect(connection.flushed(.blocked(tookAny: false), at: start) == .proceed)
        #expect(connection.memoryChecked(hasRoomForInput: true, hasRoomForStream: true) == .keep)
        #expect(connection.memoryChecked(hasRoomForInput: true, hasRoomForStream: false) == .close)
    }

    @Test(arguments: [false, true]) func aHalfCloseEndsAStream(isStalled: Bool) {
        var connection = replying(stream, mayKeepAlive: true, expecting: .startStream)
        #expect(connection.flushed(isStalled ? .blocked(tookAny: true) : .emptied, at: start) == .proceed)
        connection.inputEnded()
        #expect(connection.turnEnded(hasBufferedInput: false, at: start) == .close)
    }

    @Test func aClosedConnectionStaysClosedAndIsReleasedOnce() {
        var connection = handling()
        #expect(connection.flushed(.failed, at: start) == .close)
        #expect(connection.close() == .release)
        #expect(connection.replyReady(page, mayKeepAlive: true, at: start) == .sendNothing)
        #expect(connection.streamAction == .stop)
        connection.streamEnded(at: start)
        #expect(connection.turnEnded(hasBufferedInput: false, at: start) == .close)
        #expect(connection.close() == .nothing)
    }
}
