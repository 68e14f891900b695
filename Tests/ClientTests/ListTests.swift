import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

struct ListTests {
    @Test func aListIsReadOnlyAsFarAsItIsAskedFor() async throws {
        let sandbox = try await FrontdeskSandbox()
        for title in ["a", "b", "c", "d", "e"] {
            try await sandbox.client.create(.init(title: title) { $0.tags = ["x&y"] })
        }
        var list = sandbox.client.toDos(tags: ["x&y"])
        list.pageSize = 2
        #expect(try await list.first { $0.title == "c" } != nil)
        #expect(try await sandbox.requests().filter { $0 == "GET /todos" }.count == 2)
        #expect(try await list.all().map(\.title) == ["a", "b", "c", "d", "e"])
        #expect(try await String(decoding: list.csv(), as: UTF8.self).split(separator: "\r\n").count == 6)
        #expect(
            try await String(decoding: list.csv(delimiter: .semicolon), as: UTF8.self).contains("title;"))
    }

    @Test func anAppCanReadAPageAtATime() async throws {
        let desk = try await FrontdeskSandbox().client
        for title in ["a", "b", "c"] { try await desk.create(.init(title: title)) }
        let first = try await desk.toDos().page(size: 2)
        let second = try await desk.toDos().page(after: first.next, size: 2)
        #expect([first, second].map { $0.rows.map(\.title) } == [["a", "b"], ["c"]])
        #expect(second.next == nil)
    }

    @Test func aPageThatFailsIsAskedForAgain() async throws {
        let sandbox = try await FrontdeskSandbox()
        for title in ["a", "b"] { try await sandbox.client.create(.init(title: title)) }
        var list = sandbox.client.toDos()
        list.pageSize = 1
        var rows = list.makeAsyncIterator()
        #expect(try await rows.next()?.title == "a")
        try await sandbox.setNetwork(.fail("GET /todos", times: 1))
        #expect(try await problem { try await rows.next() as Any }?.code == .sandboxFault)
        #expect(try await rows.next()?.title == "b")
    }
}
