import Foundation
import FrontdeskClient
import FrontdeskTesting
import Observation
import TestSupport
import Testing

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

    @Test func anUnknownZoneIsNamed() async throws {
        let error = await #expect(throws: (any Error).self) {
            try await FrontdeskSandbox(timeZone: "Mars/Olympus")
        }
        #expect(error?.localizedDescription.hasPrefix("Mars/Olympus ") == true)
    }
}
