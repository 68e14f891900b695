import Domain
import FrontdeskUseCases

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// One e-mail, ready for libcurl to put into MIME.
struct Mail: Sendable {
    let from: EmailAddress
    let to: EmailAddress
    let headers: [String]
    /// Its lines end in CRLF.
    let text: String
    let invitations: [Invitation]

    /// `nil` without exactly one recipient. The message may have been imported, or queued for another kind.
    init?(_ delivery: Delivery, from sender: Mailbox, replyTo: Mailbox? = nil) {
        guard let to = delivery.envelope.to.flatMap(EmailAddress.init(_:))?.withASCIIDomain else {
            return nil
        }
        let subject = delivery.envelope.title ?? Self.firstLine(of: delivery.text)
        let priority = delivery.envelope.priority
        let urgency = [
            // In this header 1 is the most urgent.
            "X-Priority: \(6 - priority)",
            "Importance: \(priority > Envelope.defaultPriority ? "high" : "low")",
        ]
        from = sender.address
        self.to = to
        text = Self.withCRLF(delivery.text)
        invitations = Invitation.all(for: delivery.calendarEntries, from: from.text, to: to.text)
        headers =
            [
                "Date: \(Self.date(delivery.madeAt))", "From: \(sender.headerText)", "To: \(to.text)",
                "Subject: \(EncodedWords.isPlain(subject) ? subject : EncodedWords.folded(subject))",
                "Message-ID: <\(delivery.webhookID)@\(from.domain)>", "Auto-Submitted: auto-generated",
            ] + (replyTo.map { ["Reply-To: \($0.headerText)"] } ?? [])
            + (priority == Envelope.defaultPriority ? [] : urgency)
    }

    private static func withCRLF(_ text: String) -> String {
        var bytes: [UInt8] = []
        var previous: UInt8?
        for byte in text.utf8 {
            switch Unicode.Scalar(byte) {
            case "\n" where previous == UInt8(ascii: "\r"): break
            case "\n", "\r": bytes += "\r\n".utf8
            default: bytes.append(byte)
            }
            previous = byte
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    private static func firstLine(of text: String) -> String {
        let line = text.trimmed.unicodeScalars.prefix { !$0.isControl }
        return line.count <= 68 ? String(line).trimmed : String(line.prefix(65)) + "..."
    }

    private static func date(_ instant: Instant) -> String {
        var seconds = time_t(instant.seconds)
        var parts = tm()
        gmtime_r(&seconds, &parts)
        return String(unsafeUninitializedCapacity: 40) { buffer in
            buffer.withMemoryRebound(to: CChar.self) { buffer in
                buffer.baseAddress.map { strftime($0, buffer.count, "%a, %d %b %Y %H:%M:%S +0000", &parts) }
                    ?? 0
            }
        }
    }
}
