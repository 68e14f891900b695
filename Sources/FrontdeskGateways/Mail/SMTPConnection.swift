import CFrontdeskCurl
import Dispatch
import Domain

/// A libcurl handle, which keeps its connection from one e-mail to the next.
///
/// `@unchecked Sendable` because all that changes is touched only on `queue`, or once nobody else holds it.
final class SMTPConnection: @unchecked Sendable {
    /// A server may take this long to answer a whole message, and giving up sooner would send it twice
    /// (RFC 5321, section 4.5.3.2.6).
    static let patienceAfterMessage: Duration = .seconds(600)

    private let queue: DispatchQueue = DispatchQueue(label: "frontdesk.mail")
    private let certificateFile: String?
    private var handle: UnsafeMutableRawPointer?
    /// Whose connection `handle` holds.
    private var account: MailAccount?
    private var transcript: SMTPTranscript = SMTPTranscript()
    private var startedAt: ContinuousClock.Instant = .now
    private var deadline: ContinuousClock.Instant = .now

    init(certificateFile: String?) {
        _ = HTTPClient.library
        self.certificateFile = certificateFile
    }

    deinit { close() }

    func send(_ mail: Mail, as account: MailAccount, by deadline: ContinuousClock.Instant) async
        -> SMTPTranscript
    {
        await withCheckedContinuation { continuation in
            queue.async {
                self.perform(mail, as: account, by: deadline)
                if self.transcript.foundConnectionSpent { self.perform(mail, as: account, by: deadline) }
                continuation.resume(returning: self.transcript)
            }
        }
    }

    private func perform(_ mail: Mail, as account: MailAccount, by deadline: ContinuousClock.Instant) {
        if account != self.account { open(account, greetingAs: mail.from.domain) }
        let recipients = CurlList(["<\(mail.to.text)>"])
        let headers = CurlList(mail.headers)
        let mime = curl_mime_init(handle)
        let part = curl_mime_addpart(mime)
        curl_mime_data(part, mail.text, mail.text.utf8.count)
        curl_mime_type(part, "text/plain; charset=utf-8")
        curl_mime_encoder(part, "quoted-printable")
        for (index, invitation) in mail.invitations.enumerated() {
            let attachment = curl_mime_addpart(mime)
            curl_mime_data(attachment, invitation.text, invitation.text.utf8.count)
            curl_mime_type(attachment, "text/calendar; charset=utf-8; method=\(invitation.method.rawValue)")
            curl_mime_filename(attachment, index == 0 ? "event.ics" : "event-\(index + 1).ics")
            curl_mime_encoder(attachment, "base64")
        }
        frontdesk_set_pointer(handle, CURLOPT_MAIL_FROM, "<\(mail.from.text)>")
        frontdesk_set_pointer(handle, CURLOPT_MAIL_RCPT, recipients.pointer)
        frontdesk_set_pointer(handle, CURLOPT_HTTPHEADER, headers.pointer)
        frontdesk_set_pointer(handle, CURLOPT_MIMEPOST, UnsafeRawPointer(mime))
        transcript = SMTPTranscript()
        startedAt = .now
        wait(until: deadline)
        let result = curl_easy_perform(handle)
        transcript.result = Int32(result)
        frontdesk_set_pointer(handle, CURLOPT_MIMEPOST, nil)
        curl_mime_free(mime)
        extendLifetime((recipients, headers))
        // After a failure it is not known where the server stands.
        if result != CURLE_OK {
            wait(until: .now)
            close()
        }
    }

    /// libcurl reads both limits anew while it waits, so they can change during a transfer.
    private func wait(until deadline: ContinuousClock.Instant) {
        self.deadline = deadline
        frontdesk_set_number(handle, CURLOPT_TIMEOUT_MS, max(Int((deadline - startedAt).milliseconds), 1))
        // For the QUIT with which a connection is closed, to which no other limit applies.
        frontdesk_set_number(
            handle, CURLOPT_SERVER_RESPONSE_TIMEOUT, Int(max(deadline - .now, .zero).components.seconds) + 2)
    }

    private func receive(_ line: String) {
        let wasAwaitingVerdict = transcript.awaitsVerdict
        transcript.receive(line)
        guard transcript.awaitsVerdict != wasAwaitingVerdict else { return }
        wait(until: .now + (wasAwaitingVerdict ? .seconds(2) : Self.patienceAfterMessage))
    }

    private func open(_ account: MailAccount, greetingAs domain: String) {
        close()
        handle = curl_easy_init()
        self.account = account
        let scheme = account.security == .implicitTLS ? "smtps" : "smtp"
        // The path is the name in EHLO. The machine's own is often one that servers refuse.
        frontdesk_set_pointer(handle, CURLOPT_URL, "\(scheme)://\(account.authority)/\(domain)")
        setCommonOptions(
            of: handle, protocols: CURLPROTO_SMTP | CURLPROTO_SMTPS, certificateFile: certificateFile)
        switch account.security {
        case .startTLS: frontdesk_set_number(handle, CURLOPT_USE_SSL, Int(CURLUSESSL_ALL))
        case .opportunistic:
            frontdesk_set_number(handle, CURLOPT_USE_SSL, Int(CURLUSESSL_TRY))
            frontdesk_set_number(handle, CURLOPT_SSL_VERIFYPEER, 0)
            frontdesk_set_number(handle, CURLOPT_SSL_VERIFYHOST, 0)
            frontdesk_set_pointer(handle, CURLOPT_NOPROXY, "*")
        case .implicitTLS, .none: break
        }
        if let user = account.user {
            frontdesk_set_pointer(handle, CURLOPT_USERNAME, user)
            frontdesk_set_pointer(handle, CURLOPT_PASSWORD, account.password)
            // libcurl would choose GSSAPI where it is offered, and not fall back when that fails.
            frontdesk_set_pointer(handle, CURLOPT_LOGIN_OPTIONS, "AUTH=PLAIN;AUTH=LOGIN;AUTH=CRAM-MD5")
        }
        frontdesk_watch(
            handle, Unmanaged.passUnretained(self).toOpaque(),
            { _, kind, bytes, count, context in
                guard kind == CURLINFO_HEADER_IN || kind == CURLINFO_HEADER_OUT else { return 0 }
                let line = String(
                    decoding: UnsafeRawBufferPointer(start: bytes, count: min(count, 512)), as: UTF8.self)
                if kind == CURLINFO_HEADER_IN {
                    SMTPConnection.at(context)?.receive(line)
                } else {
                    SMTPConnection.at(context)?.transcript.send(line)
                }
                return 0
            },
            { context, _, _, _, _ in SMTPConnection.at(context).map { .now > $0.deadline } == true ? 1 : 0 })
    }

    private func close() {
        curl_easy_cleanup(handle.take())
        account = nil
    }

    private static func at(_ context: UnsafeMutableRawPointer?) -> SMTPConnection? {
        context.map { Unmanaged<SMTPConnection>.fromOpaque($0).takeUnretainedValue() }
    }
}
