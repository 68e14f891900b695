import CFrontdeskCurl
import Domain
import FrontdeskBytes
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

    private static let longestQuote: Int = 300

    /// libcurl's.
    var result: Int32 = CURLE_OK
    private var step: Step = .greeting
    /// The answer to the latest command.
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
        guard !hasQuit, let code = Int(line.prefix(3)) else { return }
        if step == .data, code == 354 {
            step = .message
        } else if reply == nil {
            reply = (code, String(line.dropFirst(4)))
        } else if reply?.code == code, reply?.text.utf8.count ?? 0 < Self.longestQuote {
            reply?.text += " " + line.dropFirst(4)
        }
    }

    /// Whether the message is on its way, and the server has yet to say whether it takes it.
    var awaitsVerdict: Bool { step == .message && reply == nil && !hasQuit }

    /// Whether the server had given up a connection that was kept from an earlier e-mail.
    var foundConnectionSpent: Bool {
        result != CURLE_OK && !hasGreeted && step == .sender && (reply?.code ?? 421) == 421
    }

    /// Only a refusal of the recipient or of the message is final. A fault of the account can be mended, or passes,
    /// while messages wait.
    func outcome(for account: MailAccount, timeout: Duration) -> DeliveryOutcome {
        guard result != CURLE_OK else { return DeliveryOutcome(.delivered, status: reply?.code) }
        guard let (code, text) = reply, code >= 400 else {
            let reason =
                "The mail server \(symptom(timeout: awaitsVerdict ? SMTPConnection.patienceAfterMessage : timeout))."
            return DeliveryOutcome(
                result == CURLE_LOGIN_DENIED
                    ? .accountRefused(reason: reason, pause: .seconds(60)) : .failed(reason: reason))
        }
        let quote = Self.quote(text, hiding: account.secrets)
        let reason =
            step == .login
            ? "The mail server refused the login with \(code)\(quote). Check the user and the password."
            : "The mail server answered \(code) at \(step.rawValue)\(quote)."
        guard isFaultOfAccount(code, text.lowercased()) else {
            return DeliveryOutcome(
                code >= 500 ? .rejected(reason: reason) : .failed(reason: reason), status: code)
        }
        // Throttling passes by itself, while one refused login after another gets an account locked.
        return DeliveryOutcome(
            .accountRefused(reason: reason, pause: .seconds(code < 500 ? 1 : 60)), status: code)
    }

    /// Up to the sender's address, all messages are alike. Servers also report a quota, throttling and a sender that
    /// they do not accept at any later step.
    private func isFaultOfAccount(_ code: Int, _ text: String) -> Bool {
        guard step == .recipient || step == .data || step == .message else {
            return step != .sender || code != 552
        }
        return [421, 432, 454, 530, 534, 535].contains(code)
            || ["5.4.5", "4.4.5", "5.7.30"].contains { text.hasPrefix($0 + " ") }
            || (code == 554 && text.hasPrefix("5.2.0 "))
            || ["sending limit", "sending quota", "sender address rejected", "relay access denied"].contains {
                text.holds($0)
            }
    }

    private func symptom(timeout: Duration) -> String {
        let doubt = step == .message ? ". It may have taken the message, which would then arrive twice" : ""
        return switch result {
        case CURLE_USE_SSL_FAILED:
            "offers no STARTTLS, so nothing was sent. Use TLS (smtps://) if it expects that at once, or no encryption (?tls=off) on a network that you trust"
        case CURLE_LOGIN_DENIED: "offers no way to log in with a password"
        case CURLE_OPERATION_TIMEDOUT, CURLE_ABORTED_BY_CALLBACK:
            "timed out at \(step.rawValue): no answer within \(timeout.secondsText)\(doubt)"
                + (hasGreeted || step != .greeting ? "" : ". Check the port; 465 needs TLS (smtps://)")
        case CURLE_SEND_ERROR, CURLE_RECV_ERROR, CURLE_GOT_NOTHING: "hung up at \(step.rawValue)\(doubt)"
        case CURLE_WEIRD_SERVER_REPLY: "answered with something that is not valid SMTP at \(step.rawValue)"
        case CURLE_SSL_CONNECT_ERROR where !hasGreeted:
            "failed the TLS handshake. Ports 25 and 587 need STARTTLS (smtp://)"
        default: connectionSymptom(of: result)
        }
    }

    /// The server's words, without addresses and secrets: an error outlives its message, in the log and on its channel.
    private static func quote(_ text: String, hiding secrets: [String]) -> String {
        let bytes = text.utf8.filter { (0x20...0x7E).contains($0) }
        let words = String(decoding: bytes, as: UTF8.self).split(separator: " ").map {
            $0.contains("@") ? "..." : String($0).maskingSecrets
        }
        return words.isEmpty || secrets.contains(where: text.holds)
            ? "" : " (\(words.joined(separator: " ").prefix(longestQuote)))"
    }
}

extension MailAccount {
    /// The password in each form in which it is sent, since a server may quote what it refuses.
    fileprivate var secrets: [String] {
        guard !password.isEmpty else { return [] }
        return [password] + [password, "\0\(user ?? "")\0\(password)"].map { Base64.encode(Array($0.utf8)) }
    }
}

extension String {
    fileprivate func holds(_ part: String) -> Bool {
        utf8.indices.contains { utf8[$0...].starts(with: part.utf8) }
    }
}
