import Foundation
import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

struct TokenProviderTests {
    let sandbox: FrontdeskSandbox
    let old: (token: Frontdesk.Token, secret: String)
    let rejected = Recorder<String>()

    init() async throws {
        sandbox = try await FrontdeskSandbox(token: "owner")
        old = try await sandbox.client.createToken(name: "Old", scopes: [.writeToDos])
    }

    /// It has the old token until that is rejected, and then the owner's.
    func client(transport: (any FrontdeskTransport)? = nil) -> Frontdesk {
        var client = Frontdesk(url: sandbox.address, transport: transport ?? sandbox.transport) { token in
            if let token { rejected.add(token) }
            return rejected.all.isEmpty ? old.secret : "owner"
        }
        client.timeout = .seconds(600)
        client.pause = { _ in }
        return client
    }

    @Test func aRejectedTokenIsRenewedOnce() async throws {
        try await sandbox.client.deleteToken(old.token.id)
        for title in ["A", "B"] { try await client().create(.init(title: title)) }
        #expect(rejected.all == [old.secret])
    }

    @Test func aStreamGoesOnWithTheNewToken() async throws {
        var changes = try await client().changes().makeAsyncIterator()
        try await sandbox.client.create(.init(title: "A"))
        #expect(try await changes.next()?.toDo?.title == "A")
        try await sandbox.client.deleteToken(old.token.id)
        try await sandbox.client.create(.init(title: "B"))
        #expect(try await changes.next()?.toDo?.title == "B")
    }

    @Test func aWriteThatMayHaveHappenedIsNotRepeatedWithAnotherToken() async throws {
        let desk = client(
            transport: Relay { _, send in
                let exchange = try await send()
                guard exchange.head.statusCode == 201, rejected.all.isEmpty else { return exchange }
                try await sandbox.client.deleteToken(old.token.id)
                throw URLError(.networkConnectionLost)
            })
        await #expect(throws: URLError.self) { try await desk.create(.init(title: "A")) }
        #expect(try await sandbox.client.toDos().all().count == 1)
    }
}
