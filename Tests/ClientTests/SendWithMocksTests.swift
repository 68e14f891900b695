import Foundation
import FrontdeskClient
import TestSupport
import Testing

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

@MainActor struct SendWithMocksTests {
    @MainActor final class Sender: MessageSending {
        var sent: [String] = []
        var whileSending: () throws -> Void = {}

        func send(_ text: String, id: UUID) async throws {
            try whileSending()
            sent.append(text)
        }
    }

    final class PlainSender: MessageSending {
        var sent: [String] = []
        func send(_ text: String, id: UUID) async throws { sent.append(text) }
    }

    actor ActorSender: MessageSending {
        var sent: [String] = []
        func send(_ text: String, id: UUID) async throws { sent.append(text) }
    }

    struct NoSignal: LocalizedError { let errorDescription: String? = "No signal" }

    let sender = Sender()
    let model: SendViewModel

    init() { model = SendViewModel(sender: sender) }

    @Test func itIsDisabledWhileEmptyOrSendingAndClearedOnSuccess() async {
        #expect(model.isSendingDisabled)
        model.message = "Hello"
        #expect(!model.isSendingDisabled)
        sender.whileSending = { [model] in #expect(model.isSendingDisabled) }
        await model.send()
        #expect(sender.sent == ["Hello"])
        #expect(model.message == "")
    }

    @Test(arguments: [NoSignal(), URLError(.timedOut), Frontdesk.Problem.sample] as [any Error])
    func anErrorShowsItsDescriptionAndKeepsTheText(error: any Error) async {
        sender.whileSending = { throw error }
        model.message = "Hello"
        await model.send()
        #expect(model.errorText == error.localizedDescription)
        #expect(model.message == "Hello")
    }

    @Test func aMessagePastTheLimitCannotBeSent() async {
        model.message = String(repeating: "x", count: 4097)
        await model.send()
        #expect(model.isSendingDisabled)
        #expect(model.errorText == "The message is too long. The limit is 4096.")
        #expect(sender.sent == [])
        model.message = String(repeating: "x", count: 4096)
        #expect(!model.isSendingDisabled)
    }

    @Test func anAppReplacesItsWords() async {
        model.wording = .init(send: "Senden") { $0 == .offline ? "Kein Netz" : nil }
        sender.whileSending = { throw Frontdesk.Failure.offline }
        model.message = "Hallo"
        await model.send()
        #expect([model.buttonTitle, model.errorText] == ["Senden", "Kein Netz"])
    }

    @Test func aSenderNeedNotBeOnTheMainActor() async {
        let (plain, actor) = (PlainSender(), ActorSender())
        for model in [SendViewModel(sender: plain), SendViewModel(sender: actor)] {
            model.message = "Hello"
            await model.send()
        }
        #expect(await actor.sent + plain.sent == ["Hello", "Hello"])
    }
}
