import Domain
import FrontdeskUseCases

/// Sends each message as an e-mail.
package struct MailSender: MessageSender {
    private let account: MailAccount
    private let server: MailServer
    private let from: Mailbox
    private let replyTo: Mailbox?
    private let timeout: Duration

    package init(
        _ account: MailAccount, on server: MailServer, from: Mailbox, replyTo: Mailbox? = nil,
        timeout: Duration
    ) {
        self.account = account
        self.server = server
        self.from = from
        self.replyTo = replyTo
        self.timeout = timeout

    }

    package func checkLengths(text: String, title: String?, _ validation: inout Validation) {}

    package func send(_ delivery: Delivery) async -> DeliveryOutcome {
        guard let mail = Mail(delivery, from: from, replyTo: replyTo) else {
            return DeliveryOutcome(.rejected(reason: "An e-mail needs exactly one address in `to`."))
        }
        return await server.send(mail, as: account, within: timeout).outcome(
            for: account, timeout: timeout)
    }
}
