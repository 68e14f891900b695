import CFrontdeskCurl
import Dispatch
import Domain

/// A libcurl handle, which keeps its connection from one e-mail to the next.
///
/// `@unchecked Sendable` because all that changes is touched only on `queue`, or once nobody else holds it.
final class SMTPConnection: @unchecked Sendable {
    private let queue: DispatchQueue = DispatchQueue(label: "frontdesk.mail")
    private let certificateFile: String?
    private var handle: UnsafeMutableRawPointer?
    /// Whose connection `handle` holds.
    private var account: MailAccount?
    private var transcript: SMTPTranscript = SMTPTranscript()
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
                self.deadline = deadline
                self.perform(mail, as: account)
                if self.transcript.foundConnectionSpent { self.perform(mail, as: account) }
                continuation.resume(returning: self.transcript)
            }
        }
    }

    private func perform(_ mail: Mail, as account: MailAccount) {
        if account != self.account { open(account, greetingAs: mail.from.domain) }
        let recipients = CurlList(["<\(mail.to.text)>"])
        let headers = CurlList(mail.headers)
        let mime = curl_mime_init(handle)
        let part = curl_mime_addpart(mime)
        curl_mime_data(part, mail.text, mail.text.utf8.count)
        curl_mime_type(part, "text/plain; charset=utf-8")
        curl_mime_encoder(part, "quoted-printable")
        if let calendar = mail.calendar {
            let attachment = curl_mime_addpart(mime)
            curl_mime_data(attachment, calendar, calendar.utf8.count)
            curl_mime_type(attachment, "text/calendar; charset=utf-8")
            curl_mime_filename(attachment, "event.ics")
            curl_mime_encoder(attachment, "base64")
        }
        frontdesk_set_pointer(handle, CURLOPT_MAIL_FROM, "<\(mail.from.text)>")
        frontdesk_set_pointer(handle, CURLOPT_MAIL_RCPT, recipients.pointer)
        frontdesk_set_pointer(handle, CURLOPT_HTTPHEADER, headers.pointer)
        frontdesk_set_pointer(handle, CURLOPT_MIMEPOST, UnsafeRawPointer(mime))
        frontdesk_set_number(handle, CURLOPT_TIMEOUT_MS, max(Int((deadline - .now).milliseconds), 1))
        transcript = SMTPTranscript()
        let result = curl_easy_perform(handle)
        transcript.result = Int32(result)
        frontdesk_set_pointer(handle, CURLOPT_MIMEPOST, nil)
        curl_mime_free(mime)
        extendLifetime((recipients, headers))
        // After a failure it is not known where the server stands.
        if result != CURLE_OK { close() }
    }

    private func open(_ account: MailAccount, greetingAs domain: String) {
        close()
        handle = curl_easy_init()
        self.account = account
        let scheme = account.security == .implicitTLS ? "smtps" : "smtp"
        // The path is the name in EHLO. The machine's own is often one that servers refuse.
        let name = domain.allSatisfy(\.isASCII) ? domain : ""
        frontdesk_set_pointer(handle, CURLOPT_URL, "\(scheme)://\(account.authority)/\(name)")
        setCommonOptions(
            of: handle, protocols: CURLPROTO_SMTP | CURLPROTO_SMTPS, certificateFile: certificateFile)
        // For the QUIT with which a connection is closed, to which no other limit applies.
        frontdesk_set_number(
            handle, CURLOPT_SERVER_RESPONSE_TIMEOUT, Int((deadline - .now).components.seconds) + 2)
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
        }
        frontdesk_watch(
            handle, Unmanaged.passUnretained(self).toOpaque(),
            { _, kind, bytes, count, context in
                guard kind == CURLINFO_HEADER_IN || kind == CURLINFO_HEADER_OUT else { return 0 }
                let line = String(
                    decoding: UnsafeRawBufferPointer(start: bytes, count: min(count, 512)), as: UTF8.self)
                if kind == CURLINFO_HEADER_IN {
                    SMTPConnection.at(context)?.transcript.receive(line)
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
