import CFrontdeskCurl
import Domain
import FrontdeskUseCases

/// How far one e-mail got, and what the server last said. libcurl's own result tells neither.
struct SMTPTranscript: Sendable {
    /// Each continues "at".
    private enum Step: String {
        case greeting = "its greeting"
        case startTLS = "STARTTLS"
        case login = "the login"
        case sender = "the sender's address"
        case recipient = "the recipient"
        case data = "the start of the message"
        case message = "the end of the message"
    }

    private static let steps: [Substring: Step] = [
        "EHLO": .greeting, "HELO": .greeting, "STARTTLS": .startTLS, "AUTH": .login, "MAIL": .sender,
        "RCPT": .recipient, "DATA": .data,
    ]

    /// libcurl's.
    var result: Int32 = CURLE_OK
    private var step: Step = .greeting
    /// The first line of the answer to the latest command.
    private var reply: (code: Int, text: String)?
    private var hasGreeted: Bool = false
    private var hasQuit: Bool = false

    /// Keeps only the verb, since a line may be the password.
    mutating func send(_ line: String) {
        let verb = line.prefix { !$0.isWhitespace }
        hasQuit = hasQuit || verb == "QUIT"
        guard !hasQuit else { return }
        step = Self.steps[verb] ?? step
        reply = nil
        hasGreeted = hasGreeted || step == .greeting
    }

    mutating func receive(_ line: String) {
        guard !hasQuit, reply == nil, let code = Int(line.prefix(3)) else { return }
        if step == .data, code == 354 { step = .message } else { reply = (code, String(line.dropFirst(4))) }
    }

    /// Whether the server had given up a connection that was kept from an earlier e-mail.
    var foundConnectionSpent: Bool {
        result != CURLE_OK && !hasGreeted && step == .sender && (reply?.code ?? 421) == 421
    }

    /// 4xx is temporary and 5xx final (RFC 5321, section 4.2.1), but a login can be mended while messages wait.
    func outcome(for account: MailAccount, timeout: Duration) -> DeliveryOutcome {
        guard result != CURLE_OK else { return DeliveryOutcome(.delivered, status: reply?.code) }
        guard let (code, text) = reply, code >= 400 else {
            return DeliveryOutcome(.failed(reason: "The mail server \(symptom(timeout: timeout))."))
        }
        guard step != .login else {
            let reason =
                "The mail server refused the login with \(code). Check the user and password in the channel's URL."
            return DeliveryOutcome(.failed(reason: reason), status: code)
        }
        let reason =
            "The mail server answered \(code) at \(step.rawValue)\(Self.quote(text, hiding: account.password))."
            + (step == .sender && code >= 500 ? " Check the login, and that it may send as --mail-from." : "")
        return DeliveryOutcome(
            code >= 500 ? .rejected(reason: reason) : .failed(reason: reason), status: code)
    }

    private func symptom(timeout: Duration) -> String {
        let doubt = step == .message ? ". It may have taken the message, which would then arrive twice" : ""
        return switch result {
        case CURLE_USE_SSL_FAILED:
            "offers no STARTTLS, so nothing was sent. Use smtps:// if it expects TLS at once, or ?tls=off on a network that you trust"
        case CURLE_LOGIN_DENIED: "offers no way to log in with a password"
        case CURLE_OPERATION_TIMEDOUT, CURLE_ABORTED_BY_CALLBACK:
            "timed out at \(step.rawValue): no answer within \(timeout.secondsText)\(doubt)"
                + (hasGreeted || step != .greeting ? "" : ". Check the port; 465 needs smtps://")
        case CURLE_SEND_ERROR, CURLE_RECV_ERROR, CURLE_GOT_NOTHING: "hung up at \(step.rawValue)\(doubt)"
        case CURLE_WEIRD_SERVER_REPLY: "answered with something that is not valid SMTP at \(step.rawValue)"
        case CURLE_SSL_CONNECT_ERROR where !hasGreeted:
            "failed the TLS handshake. Ports 25 and 587 need smtp://"
        default: connectionSymptom(of: result)
        }
    }

    /// The server's words, without addresses and secrets: an error outlives its message, in the log and on its channel.
    private static func quote(_ text: String, hiding password: String) -> String {
        let bytes = text.utf8.filter { (0x20...0x7E).contains($0) }
        let showsPassword = !password.isEmpty && text.indices.contains { text[$0...].hasPrefix(password) }
        let words = String(decoding: bytes, as: UTF8.self).split(separator: " ").map {
            $0.contains("@") ? "..." : String($0).maskingSecrets
        }
        return words.isEmpty || showsPassword ? "" : " (\(words.joined(separator: " ").prefix(200)))"
    }
}
