import Foundation
import FrontdeskClient
import Observation
import TestSupport
import Testing

@testable import FrontdeskTesting

@MainActor struct TestingTests {
    @Observable final class Counter { var count = 0 }

    @Test func aWaitThatFailsSaysWhatItLastSaw() async throws {
        let counter = Counter()
        counter.count = 7
        let error = await #expect(throws: (any Error).self) {
            try await waitUntil(counter.count, is: 8, timeout: .zero)
        }
        #expect("\(try #require(error))".hasSuffix("it is still 7."))
    }

    @Test func aWaitFollowsEveryChange() async throws {
        let counter = Counter()
        let seen = try await waitUntil(counter.count) { count in
            Task { counter.count += 1 }
            return count >= 5
        }
        #expect(seen == 5)
    }

    @Test func eachSandboxHasItsOwnState() async throws {
        let counts = try await concurrently(8) { number in
            let desk = try await FrontdeskSandbox().client
            for _ in 0..<number { try await desk.create(.init(title: "A")) }
            return try await desk.toDos().all().count
        }
        #expect(counts == Array(0..<8))
    }

    @Test func aStoppedSandboxCannotBeReached() async throws {
        let sandbox = try await FrontdeskSandbox()
        await sandbox.stop()
        await #expect(throws: URLError.self) { try await sandbox.client.checkHealth() }
    }

    @Test func aDroppedRequestFailsOnceAndIsNotCarriedOut() async throws {
        let sandbox = try await FrontdeskSandbox()
        try await sandbox.setNetwork(.drop("GET /todos", times: 1), .drop("POST /todos"))
        await #expect(throws: URLError.self) { try await sandbox.client.toDos().all() }
        await #expect(throws: URLError.self) { try await sandbox.client.create(.init(title: "A")) }
        #expect(try await sandbox.client.toDos().all() == [])
    }

    @Test func aRequestWhoseReplyIsLostIsCarriedOut() async throws {
        let sandbox = try await FrontdeskSandbox()
        try await sandbox.setNetwork(.loseReply("POST /todos"))
        await #expect(throws: URLError.self) { try await sandbox.client.create(.init(title: "A")) }
        await #expect(throws: URLError.self) { try await sandbox.client.create(.init(title: "")) }
        #expect(try await sandbox.client.toDos().all().map(\.title) == ["A"])
    }

    @Test func aRestartKeepsTheDataTheKeysAndTheClock() async throws {
        let sandbox = try await FrontdeskSandbox()
        let key = UUID()
        try await sandbox.setClock(to: .noon)
        let toDo = try await sandbox.client.create(.init(title: "A"), idempotencyKey: key)
        try await sandbox.setNetwork(.hold("POST /todos"))
        let held = Task { try await sandbox.client.create(.init(title: "B")) }
        try await sandbox.waitUntil(heldRequestCount: 1)
        try await sandbox.restart()
        await #expect(throws: URLError.self) { try await held.value }
        try await sandbox.client.create(.init(title: "A"), idempotencyKey: key)
        #expect(try await sandbox.client.toDos().all() == [toDo])
        #expect(try await sandbox.client.about().now == .noon)
    }

    @Test func aSandboxWhoseURLIsKnownRunsUntilItIsStopped() async throws {
        weak var server: AnyObject?
        func start(readingURL: Bool) async throws -> URL {
            let sandbox = try await FrontdeskSandbox()
            server = sandbox.server
            return readingURL ? sandbox.url : sandbox.address
        }
        _ = try await start(readingURL: false)
        #expect(server == nil)
        let url = try await start(readingURL: true)
        let running = try #require(server as? RunningServer)
        try await Frontdesk(url: url).checkHealth()
        await running.stop()
    }

    @Test func anUnknownZoneIsNamed() async throws {
        let error = await #expect(throws: (any Error).self) {
            try await FrontdeskSandbox(timeZone: "Mars/Olympus")
        }
        #expect(error?.localizedDescription.hasPrefix("Mars/Olympus ") == true)
    }
}
