import Domain
import FrontdeskJSON
import FrontdeskUseCases

/// Posts each message to the operator's URL.
package struct WebhookSender: MessageSender {
    package struct Endpoint: Sendable {
        package var url: String
        package var format: WebhookFormat
        package var secret: WebhookSecret?
        package var timeout: Duration

        package init(url: String, format: WebhookFormat, secret: WebhookSecret?, timeout: Duration) {
            self.url = url
            self.format = format
            self.secret = secret
            self.timeout = timeout
        }
    }

    private let endpoint: Endpoint
    private let client: HTTPClient
    private let clock: any WallClock
    private let version: String

    package init(_ endpoint: Endpoint, client: HTTPClient, clock: any WallClock, version: String) {
        self.endpoint = endpoint
        self.client = client
        self.clock = clock
        self.version = version
    }

    package func checkLengths(text: String, title: String?, _ validation: inout Validation) {
        endpoint.format.checkLengths(text: text, title: title, &validation)
    }

    package func send(_ delivery: Delivery) async -> DeliveryOutcome {
        // The message may have been queued by a run in which its channel was of another kind.
        var validation = Validation()
        endpoint.format.kind.check(recipient: delivery.envelope.to, "to", &validation)
        checkLengths(text: delivery.text, title: delivery.envelope.title, &validation)
        if let fault = validation.errors.first {
            return DeliveryOutcome(.rejected(reason: "The field \(fault.message)"))
        }
        do {
            return outcome(of: try await client.perform(call(for: delivery)))
        } catch {
            return DeliveryOutcome(.failed(reason: "The receiver \(error.explanation)."))
        }
    }

    func call(for delivery: Delivery) -> HTTPClient.Call {
        let format = endpoint.format
        let body = format.body(for: delivery)
        var headers = [
            "Content-Type: \(format.contentType)", "User-Agent: \(format.userAgent(version: version))",
        ]
        headers += format.headers(for: delivery.envelope)
        if format == .standard {
            let id = delivery.webhookID
            let timestamp = clock.now.seconds
            headers += ["webhook-id: \(id)", "webhook-timestamp: \(timestamp)"]
            if let secret = endpoint.secret {
                headers.append(
                    "webhook-signature: \(secret.signature(id: id, timestamp: timestamp, body: body))")
            }
        }
        return HTTPClient.Call(
            url: format.url(from: endpoint.url), headers: headers, body: body, timeout: endpoint.timeout)
    }

    func outcome(of reply: HTTPClient.Reply) -> DeliveryOutcome {
        guard !(200..<300).contains(reply.status) else {
            return DeliveryOutcome(.delivered, status: reply.status)
        }
        let json = reply.body.flatMap { try? JSON(parsing: $0) }
        let code = errorCode(in: reply.body ?? [], json: json).map { " (\($0))" } ?? ""
        let reason = "The receiver answered \(reply.status)\(code): \(Self.meaning(of: reply.status))."
        guard !endpoint.format.isFinal(reply.status) else {
            return DeliveryOutcome(.rejected(reason: reason), status: reply.status)
        }
        let discordDelay =
            endpoint.format == .discord
            ? json?["retry_after"]?.double.flatMap(Duration.init(untrustedSeconds:)) : nil
        let retryAfter = [reply.retryAfter, discordDelay].compactMap(\.self).max()
        return DeliveryOutcome(
            reply.status == 429
                ? .rateLimited(reason: reason, retryAfter: retryAfter)
                : .failed(reason: reason, retryAfter: retryAfter), status: reply.status)
    }

    /// Only a provider's own code is passed on. An error page may quote the URL, which is a secret.
    private func errorCode(in body: [UInt8], json: JSON?) -> String? {
        switch endpoint.format {
        case .standard: return nil
        case .discord, .ntfy: return json?["code"]?.double.flatMap(Int32.init(exactly:)).map { "code \($0)" }
        case .slack:
            let word = String(decoding: body.prefix(41), as: UTF8.self)
            let isCode =
                (1...40).contains(body.count)
                && word.allSatisfy { $0 == "_" || ($0.isASCII && $0.isLowercase) }
            return isCode ? word : nil
        }
    }

    private static func meaning(of status: Int) -> String {
        switch status {
        case 300..<400: "it redirects, and redirects are not followed"
        case 401, 403: "it does not accept our credentials"
        case 404, 410: "there is no such webhook"
        case 413: "the message is too large for it"
        case 429: "it is getting too many requests"
        case 400..<500: "it refused the message"
        default: "it has a problem of its own"
        }
    }
}

extension Delivery {
    /// It is also in an e-mail's `Message-ID`. Receivers drop repeats by it, so it must not change from one release to the next.
    /// An e-mail that carries more notices at its next attempt is no repeat.
    var webhookID: String {
        "msg_\(message.id)_\(message.textRevision)" + (others.last.map { "_\(others.count)_\($0.id)" } ?? "")
    }
}
