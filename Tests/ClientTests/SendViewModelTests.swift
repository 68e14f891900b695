import Foundation
import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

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
