import Domain
import FrontdeskUseCases
import TestSupport
import Testing

@testable import FrontdeskGateways

struct MailTests {
    func mail(to: String = "ada@example.com", title: String? = nil, text: String = "Hello") throws -> Mail? {
        let envelope = Envelope(channel: "mail", to: to, title: title, priority: 3, sendAt: nil)
        return Mail(
            Delivery(
                Message(
                    metadata: Metadata(id: metadata(1).id, createdAt: .noon, updatedAt: .noon, version: 1),
                    text: text, envelope: envelope)),
            from: try #require(Mailbox("Studio, North <desk@example.com>")))
    }

    @Test func theHeadersOfAPlainMessage() throws {
        #expect(
            try mail(text: "\nHello\nthere")?.headers == [
                "Date: Tue, 04 Mar 2031 12:00:00 +0000", #"From: "Studio, North" <desk@example.com>"#,
                "To: ada@example.com",
                "Subject: Hello", "Message-ID: <msg_\(metadata(1).id)_1@example.com>",
                "Auto-Submitted: auto-generated",
            ])
    }

    /// A store or an import can hold these, since 0.1.0 took them.
    @Test(arguments: [
        "a@example.com,b@example.com", "a@example.com>\r\nRCPT TO:<b@example.com", "A <a@example.com>",
        "a@example.com;b",
        "a@example.com\u{200B}", "a@b@example.com", "\"a b\"@example.com", "a..b@example.com", "a@",
        "@example.com",
        "=?utf-8?q?b=40c=2c?=@example.com", "a\u{2028}@example.com", "a@example.com,\u{301}",
    ])
    func whatIsNotOneAddressGetsNoMail(address: String) throws { #expect(try mail(to: address) == nil) }

    @Test(arguments: ["o'neil+desk@mail.example.com", "jörg@example.com", "root@localhost"])
    func anUnusualAddressDoes(address: String) throws { #expect(try mail(to: address)?.to.text == address) }

    @Test(arguments: [
        ("müller.example", "xn--mller-kva.example"), ("Mu\u{308}ller.example", "xn--mller-kva.example"),
        ("straße.de", "xn--strae-oqa.de"), ("пример.рф", "xn--e1afmkfd.xn--p1ai"),
        ("例え.テスト", "xn--r8jz45g.xn--zckzah"),
        ("3年b組金八先生.jp", "xn--3b-ww4c5e180e575a65lsy2b.jp"), ("उदाहरण.भारत", "xn--p1b6ci4b4b3a.xn--h2brj9c"),
    ])
    func anInternationalDomainGoesAsPunycode(domain: String, expected: String) throws {
        let mail = try #require(try mail(to: "jörg@" + domain))
        #expect(mail.to.text == "jörg@" + expected)
        #expect(mail.headers.contains("To: jörg@" + expected))
        #expect(Mailbox("desk@" + domain)?.headerText == "desk@" + expected)
    }

    @Test func everyLineEndsInCRLF() throws {
        #expect(try mail(text: "a\nb\r\nc\rd\n\n")?.text == "a\r\nb\r\nc\r\nd\r\n\r\n")
    }

    @Test(arguments: [
        ("EHLO", "554 No service", "paused"), ("AUTH", "535 5.7.8 Wrong password", "paused"),
        ("AUTH", "534 5.7.9 Use an app password", "paused"), ("MAIL", "530 5.7.0 Log in first", "paused"),
        ("MAIL", "550 5.7.30 Basic authentication is off", "paused"),
        ("MAIL", "552 5.3.4 Too large", "final"),
        ("RCPT", "550 5.4.5 Daily limit exceeded", "paused"), ("RCPT", "550 5.1.1 No such user", "final"),
        ("RCPT", "552 5.2.2 Mailbox over quota", "final"), ("RCPT", "450 4.2.0 Greylisted", "retried"),
        ("RCPT", "553 5.7.1 Sender address rejected", "paused"),
        ("DATA", "554 5.2.0 Quota exceeded", "paused"),
        ("DATA", "432 4.3.2 Too many connections", "paused"), ("DATA", "454 Throttling failure", "paused"),
        ("DATA", "421 Later", "paused"), ("DATA", "554 5.7.1 Looks like spam", "final"),
    ])
    func onlyARefusalOfTheRecipientOrTheMessageIsFinal(verb: String, reply: String, expected: String) throws {
        var transcript = SMTPTranscript()
        transcript.send(verb + " x")
        transcript.receive(reply)
        transcript.result = 8
        let outcome = transcript.outcome(
            for: try #require(MailAccount("smtp://me:s3cret@host")), timeout: .seconds(1))
        let meaning =
            switch outcome.verdict {
            case .accountRefused: "paused"
            case .rejected: "final"
            case .failed, .rateLimited, .delivered: "retried"
            }
        #expect(meaning == expected)
        #expect(outcome.error?.contains(reply.dropFirst(4)) == true)
    }

    @Test(arguments: ["a\r\nBcc: b@example.com", "=?utf-8?q?a?=", String(repeating: "🎉 x", count: 80)])
    func aSubjectStaysOneHeaderInShortLines(title: String) throws {
        let lines = try #require(mail(title: title)?.headers[3]).split(separator: "\r\n")
        #expect(lines.allSatisfy { $0.count <= 76 })
        #expect(lines.allSatisfy { $0.wholeMatch(of: /(Subject:)? =\?UTF-8\?B\?[\w+\/=]+\?=/) != nil })
    }

    @Test(arguments: [
        ("smtp://me@x.example:p%2Fs;s@Host:587", "host:587 startTLS me@x.example p/s;s"),
        ("smtps://host", "host:465 implicitTLS - "),
        ("smtp://host/?tls=off", "host:25 none - "), ("smtp://[::1]:1025", "[::1]:1025 opportunistic - "),
        ("smtp://127.example.com", "127.example.com:25 startTLS - "),
    ])
    func aURLSaysWhereAndHow(url: String, expected: String) throws {
        let account = try #require(MailAccount(url))
        #expect(
            "\(account.authority) \(account.security) \(account.user ?? "-") \(account.password)" == expected)
    }
}
