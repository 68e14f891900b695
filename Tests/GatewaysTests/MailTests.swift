import Domain
import FrontdeskUseCases
import TestSupport
import Testing

@testable import FrontdeskGateways

struct MailTests {
    func mail(to: String = "ada@example.com", title: String? = nil, text: String = "Hello") throws -> Mail? {
        let envelope = Envelope(channel: "mail", to: to, title: title, priority: 3, sendAt: nil)
        return Mail(
            Delivery(Message(metadata: metadata(1), text: text, envelope: envelope), queuedAt: .noon),
            from: try #require(Mailbox("Studio, North <desk@example.com>")), at: .noon)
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

    @Test(arguments: ["o'neil+desk@mail.example.com", "jörg@müller.example", "root@localhost"])
    func anUnusualAddressDoes(address: String) throws { #expect(try mail(to: address)?.to.text == address) }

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
