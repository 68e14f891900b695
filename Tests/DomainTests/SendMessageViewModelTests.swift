import Domain
import Testing

struct SendMessageViewModelTests {
    @Test func sendingIsDisabledExactlyWhileTheMessageIsEmpty() {
        var model = SendMessageViewModel()
        #expect(model.isSendingDisabled)
        #expect(model.send() == .refuse(.blank))
        #expect(model.edit("Hello") == .render)
        #expect(!model.isSendingDisabled)
        #expect(model.edit("") == .render)
        #expect(model.isSendingDisabled)
        #expect(model.edit(" \n\u{A0}") == .render)
        #expect(model.isSendingDisabled)
    }

    @Test func aSendUnderWayAllowsNoOtherAndSuccessClearsTheMessage() {
        var model = SendMessageViewModel(text: "Hello")
        #expect(model.send() == .deliver("Hello"))
        #expect(model.buttonTitle == "Sending..." && model.isSendingDisabled)
        #expect(model.send() == .refuse(.alreadySending))
        #expect(model.edit("Other") == .refuse(.alreadySending))
        #expect(model.succeed() == .render)
        #expect(model.message == "" && model.buttonTitle == "Send" && model.isSendingDisabled)
        #expect(model.send() == .refuse(.alreadySent))
    }

    @Test func failureKeepsTheMessageAndTheNextSendClearsTheError() {
        var model = SendMessageViewModel(text: "Hello")
        #expect(model.send() == .deliver("Hello"))
        #expect(model.fail(with: "No connection") == .render)
        #expect(model.errorText == "No connection" && model.message == "Hello" && !model.isSendingDisabled)
        #expect(model.send() == .deliver("Hello"))
        #expect(model.errorText == nil)
        #expect(model.cancel() == .render)
        #expect(model == SendMessageViewModel(text: "Hello"))
    }

    @Test(arguments: [Message.State.draft, .sent, .failed])
    func anOutcomeWithNoSendChangesNothing(state: Message.State) {
        let before = SendMessageViewModel(text: "Hello", state: state, errorText: "Earlier")
        var model = before
        #expect(
            [model.succeed(), model.fail(with: "Late"), model.cancel()].allSatisfy {
                $0 == .refuse(.notSending)
            })
        #expect(model == before)
    }
}
