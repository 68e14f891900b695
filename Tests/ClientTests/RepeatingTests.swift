import Foundation
import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

struct RepeatingTests {
    @Test func aWriteWhoseRepliesAreLostHappensOnce() async throws {
        let sandbox = try await FrontdeskSandbox()
        let toDo = try await sandbox.client(losing: 3, repliesTo: "POST").create(.init(title: "Milk"))
        #expect(try await sandbox.requests() == Array(repeating: "POST /todos", count: 4))
        #expect(try await sandbox.client.toDos().all() == [toDo])
    }

    @Test func aDeletionWhoseReplyIsLostSucceeds() async throws {
        let sandbox = try await FrontdeskSandbox()
        let desk = sandbox.client(losing: 1, repliesTo: "DELETE")
        let toDo = try await desk.create(.init(title: "Milk"))
        try await desk.deleteToDo(toDo.id)
        #expect(try await problem { try await desk.deleteToDo(toDo.id) }?.code == .notFound)
    }

    @Test func aConditionalEditIsNotBlamedOnItsOwnFirstAttempt() async throws {
        let sandbox = try await FrontdeskSandbox()
        let desk = sandbox.client(losing: 1, repliesTo: "PATCH")
        let toDo = try await desk.create(.init(title: "Milk"))
        await #expect(throws: URLError.self) {
            try await desk.update(toDo, ifUnchanged: true) { $0.title = "Oats" }
        }
        #expect(
            try await problem { try await desk.update(toDo, ifUnchanged: true) { $0.order = 1 } }?.code
                == .preconditionFailed)
        #expect(try await desk.update(desk.toDo(toDo.id), ifUnchanged: true) { $0.order = 1 }.order == 1)
    }

    @Test func aConditionalEditLosesToOneThatGetsBetween() async throws {
        let sandbox = try await FrontdeskSandbox()
        let toDo = try await sandbox.client.create(.init(title: "Milk"))
        let desk = sandbox.client { request, send in
            if request.httpMethod == "PATCH" { try await sandbox.client.update(toDo) { $0.title = "Oats" } }
            return try await send()
        }
        #expect(
            try await problem { try await desk.update(toDo, ifUnchanged: true) { $0.title = "Rice" } }?.code
                == .preconditionFailed)
    }

    @Test func aTokenWhoseSecretIsLostIsReplaced() async throws {
        let sandbox = try await FrontdeskSandbox(token: "secret")
        let issued = try await sandbox.client(token: "secret", losing: 1, repliesTo: "POST").createToken(
            name: "Till", scopes: [.readToDos])
        #expect(try await sandbox.client.tokens().all() == [issued.token])
        #expect(try await sandbox.client(token: issued.secret).caller().name == "Till")
    }

    @Test(arguments: [
        (503, "2", [2000, 2000, 4000]), (429, "30", [30_000, 30_000, 30_000]),
        (502, "soon", [250, 1000, 4000]),
        (504, "Wed, 21 Oct 2015 07:28:00 GMT", [250, 1000, 4000]), (503, "Thu, 21 Oct 2100 07:28:00 GMT", []),
        (429, "31", []), (500, "1", []), (409, "1", []),
    ])
    func pausesHeedRetryAfter(status: Int, header: String, milliseconds: [Int]) async throws {
        let pauses = Recorder<Duration>()
        let desk = try await FrontdeskSandbox().client(pauses: pauses) { request, _ in
            try reply(status, "<html>", headers: ["Retry-After": header], to: request)
        }
        let problem = try await problem(of: desk.checkHealth)
        #expect(problem?.status == status)
        #expect(problem?.code == .unexpectedReply)
        #expect(pauses.all == milliseconds.map(Duration.milliseconds))
    }

    @Test func aGeocoderThatIsDownIsNotAskedAgain() async throws {
        let sandbox = try await FrontdeskSandbox()
        try await sandbox.setGeocoder(isAvailable: false)
        let desk = sandbox.client { try await $1() }
        #expect(
            try await problem { try await desk.create(.init(title: "A") { $0.address = "B" }) }?.code
                == .geocoderUnavailable)
        #expect(try await sandbox.geocoderLookups() == ["B"])
    }
}
