import Foundation
import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

@MainActor struct SendViewModelTests {
    @Test func aFailedMessageIsTriedAgainAndTheNextIsANewOne() async throws {
        let sandbox = try await FrontdeskSandbox()
        let model = SendViewModel(sender: sandbox.client)
        try await sandbox.setSender(.fail("Offline"))
        model.message = "Hello"
        await model.send()
        #expect(model.errorText == "Offline")
        try await sandbox.setSender(.succeed)
        await model.send()
        #expect(model.message == "")
        model.message = "Hello"
        await model.send()
        #expect(try await sandbox.client.messages().all().map(\.attemptCount) == [1, 2])
    }

    @Test func aSendThatOnlySeemedToFailIsNotMadeTwice() async throws {
        let sandbox = try await FrontdeskSandbox()
        let model = SendViewModel(sender: sandbox.client(losing: 4, repliesTo: "POST"))
        model.message = "Hello"
        await model.send()
        #expect(model.errorText == "The server could not be reached.")
        await model.send()
        #expect(model.errorText == nil)
        #expect(try await sandbox.deliveries().count == 1)
    }

    @Test func aTextWithOtherBytesIsANewMessage() async throws {
        let sandbox = try await FrontdeskSandbox()
        let model = SendViewModel(sender: sandbox.client(losing: 4, repliesTo: "POST"))
        model.message = "Caf\u{E9}"
        await model.send()
        model.message = "Cafe\u{301}"
        await model.send()
        #expect(model.errorText == nil)
        #expect(try await sandbox.deliveries().count == 2)
    }

    @Test func behindAProxyThatDropsPreferItPausesBetweenItsQuestions() async throws {
        let (sandbox, pauses, tries) = (try await FrontdeskSandbox(), Recorder<Duration>(), Recorder<Int>())
        try await sandbox.setSender(.hold)
        let desk = sandbox.client(pauses: pauses) { request, _ in
            tries.add(1)
            guard tries.all.count < 5 else { throw CancellationError() }
            var request = request
            request.setValue(nil, forHTTPHeaderField: "Prefer")
            return try await Frontdesk.URLSessionTransport().send(request)
        }
        await #expect(throws: CancellationError.self) { try await desk.send("Hello", id: UUID()) }
        #expect(pauses.all.starts(with: Array(repeating: .milliseconds(250), count: 3)))
    }

    @Test func aFailedMessageThatStaffDeleteCanStillBeSent() async throws {
        let sandbox = try await FrontdeskSandbox()
        let model = SendViewModel(sender: sandbox.client)
        try await sandbox.setSender(.fail("Offline"))
        model.message = "Hello"
        await model.send()
        for try await message in sandbox.client.messages() {
            try await sandbox.client.deleteMessage(message.id)
        }
        try await sandbox.setSender(.succeed)
        await model.send()
        #expect(try await sandbox.client.messages().all().map(\.state) == [.sent])
    }

    @Test(arguments: [true, false]) func aMessageThatStaffHaveTakenOverIsReplacedOnce(isDeleted: Bool)
        async throws
    {
        let (sandbox, id) = (try await FrontdeskSandbox(), UUID())
        try await sandbox.setSender(.fail("Offline"))
        await #expect(throws: (any Error).self) { try await sandbox.client.send("Hello", id: id) }
        let failed = try #require(await sandbox.client.messages().all().first)
        if isDeleted {
            try await sandbox.client.deleteMessage(failed.id)
        } else {
            try await sandbox.client.update(failed) { $0.text = "Edited" }
        }
        try await sandbox.setSender(.succeed)
        for _ in 1...2 { try await sandbox.client.send("Hello", id: id) }
        #expect(
            try await sandbox.client.messages().all().filter { $0.state == .sent }.map(\.text) == ["Hello"])
    }

    @Test func whileSendingNothingChangesAndCancellingKeepsTheText() async throws {
        let sandbox = try await FrontdeskSandbox()
        let model = SendViewModel(sender: sandbox.client)
        try await sandbox.setSender(.hold)
        model.message = "Hello"
        let sending = Task { await model.send() }
        try await sandbox.waitUntil(heldSendCount: 1)
        model.message = "Other"
        await model.send()
        sending.cancel()
        await sending.value
        #expect([model.message, model.buttonTitle, model.errorText] == ["Hello", "Send", nil])
        #expect(try await sandbox.deliveries().count == 1)
    }
}
