import Foundation
import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

struct ChangesTests {
    @Test func aStreamThatBreaksAtAnyByteHasNoGapOrRepeat() async throws {
        let sandbox = try await FrontdeskSandbox()
        let connections = Recorder<Int>()
        let desk = sandbox.client { _, send in
            let (head, body) = try await send()
            connections.add(1)
            var random = SeededRandom(seed: connections.all.count)
            let length = random.int(0...1500)
            return (
                head,
                Body { cut in
                    let task = Task {
                        var left = length
                        for try await piece in body {
                            cut.yield(piece.prefix(left))
                            left -= piece.count
                            if left <= 0 {
                                return cut.finish(
                                    throwing: length.isMultiple(of: 2) ? nil : URLError(.timedOut))
                            }
                        }
                    }
                    cut.onTermination = { _ in task.cancel() }
                }
            )
        }
        let changes = try await desk.changes()
        let titles = (1...20).map { "Nº \($0)" }
        for title in titles { try await sandbox.client.create(.init(title: title)) }
        #expect(try await changes.prefix(20).reduce(into: []) { $0.append($1.toDo?.title) } == titles)
        #expect(connections.all.count > 10)
    }

    @Test func aServerThatIsAwayIsAskedEverMoreSlowly() async throws {
        let (sandbox, pauses) = (try await FrontdeskSandbox(), Recorder<Duration>())
        let changes = try await sandbox.client(pauses: pauses) { try await $1() }.changes()
        try await sandbox.setNetwork(.fail("/changes", status: 500, times: 9), .fail("/changes", times: 1))
        let toDo = try await sandbox.client.create(.init(title: "A"))
        let change = try #require(await changes.first { _ in true })
        #expect(change.id == toDo.id)
        #expect(pauses.all.count == 10)
        #expect(pauses.all.first ?? .seconds(1) <= .milliseconds(100))
        #expect((.seconds(5) ... .seconds(10)).contains(pauses.all.last ?? .zero))

        try await sandbox.client.deleteToDo(toDo.id)
        #expect(
            try await sandbox.client.changes(after: change.position).first { _ in true }?.action == .deleted)
        #expect(try await sandbox.client.changes(after: "1").first { _ in true }?.action == .reset)
    }

    @Test func aStreamComesBackSoonerThanAProxyAsks() async throws {
        let (sandbox, pauses, tries) = (try await FrontdeskSandbox(), Recorder<Duration>(), Recorder<Int>())
        let desk = sandbox.client(pauses: pauses) { request, send in
            tries.add(1)
            return switch tries.all.count {
            case 1: try reply(200, "id: 1\n\n", headers: ["Content-Type": "text/event-stream"], to: request)
            case 2: try reply(503, "", headers: ["Retry-After": "86400"], to: request)
            default: try await send()
            }
        }
        #expect(try await desk.changes().first { _ in true }?.action == .reset)
        #expect(pauses.all.last == .seconds(30))
    }

    @Test func aDeletedTokenEndsItsStream() async throws {
        let sandbox = try await FrontdeskSandbox(token: "secret")
        let (token, secret) = try await sandbox.client.createToken(name: "Till", scopes: [.readToDos])
        var changes = try await sandbox.client(token: secret) { try await $1() }.changes().makeAsyncIterator()
        try await sandbox.client.create(.init(title: "A"))
        #expect(try await changes.next()?.kind == .toDo)
        try await sandbox.client.deleteToken(token.id)
        #expect(try await problem { try await changes.next() as Any }?.code == .unauthorized)
    }

    @Test func newerKindsAndEventsFailNothing() async throws {
        let stream =
            "id: 1\n\n: beat\n\nevent: hello\ndata: ?\n\nevent: stream.ping\ndata:\n\nevent: room.built\ndata: {\"id\":7}\n\nid: 2\r\nevent: room.moved\r\nlane: 3\ndata: {\"id\":\"r1\",\"resource\":{}}\n\n"
        let desk = try await FrontdeskSandbox().client { request, _ in
            try reply(200, stream, headers: ["Content-Type": "text/event-stream"], to: request)
        }
        let change = try await desk.changes().first { _ in true }
        #expect(
            [change?.kind?.rawValue, change?.action.rawValue, change?.position] == ["room", "moved", "2"])
    }
}
