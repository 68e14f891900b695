import Domain
import FrontdeskJSON
import FrontdeskSandboxCore
import FrontdeskUseCases
import TestSupport
import Testing

@testable import FrontdeskGateways

struct WebhookTests {
    func sender(_ format: WebhookFormat) -> WebhookSender {
        let client = HTTPClient()
        client.close()
        let settings = WebhookSender.Endpoint(
            url: "http://127.0.0.1/hook?thread_id=1", format: format, secret: nil, timeout: .seconds(1))
        return WebhookSender(settings, client: client, clock: SettableClock(frozenAt: .noon), version: "1")
    }

    func call(_ format: WebhookFormat, _ text: String, title: String? = nil) -> HTTPClient.Call {
        var envelope = Envelope.blank
        if let title { (envelope.title, envelope.priority) = (title, 5) }
        var message = Message(
            metadata: Metadata(id: .min, createdAt: .noon, updatedAt: .noon, version: 1), text: text,
            envelope: envelope)
        message.textRevision = 2
        return sender(format).call(for: Delivery(message))
    }

    @Test func aTitleIsTheProvidersOwnAndStaysText() throws {
        let slack = try JSON(parsing: call(.slack, "Text", title: "<!here>").body ?? [])
        #expect(slack["blocks"]?.each("type") == ["header", "section"])
        #expect(slack.at("blocks.0.text.text") == "&lt;!here&gt;")
        let discord = try JSON(parsing: call(.discord, "*a*", title: "_b_").body ?? [])
        #expect(discord.at("embeds") == #"[{"title":"\\_b\\_","description":"\\*a\\*"}]"#)
        #expect(discord.at("flags") == "(absent)")
        #expect(
            call(.ntfy, "Text", title: "a\r\nb").headers.suffix(2) == [
                "Title: =?UTF-8?B?YQ0KYg==?=", "X-Priority: 5",
            ])
    }

    /// The test vector of Standard Webhooks.
    @Test func signing() {
        let secret = WebhookSecret("whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw")
        let signature = secret?.signature(
            id: "msg_p5jXN8AQM9LWM0D4loKWxJek", timestamp: 1_614_265_330,
            body: Array(#"{"test": 2432232314}"#.utf8))
        #expect(signature == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=")
        #expect(
            ["whsec_c2hvcnQ=", "whsec_" + String(repeating: "!", count: 32)].compactMap(WebhookSecret.init)
                .isEmpty)
    }

    @Test func unsignedStandardStillHasItsIdAndTimestamp() throws {
        let call = call(.standard, "Hi")
        #expect(
            call.headers.filter { $0.hasPrefix("webhook-") } == [
                "webhook-id: msg_\(ID.min)_2", "webhook-timestamp: 1930392000",
            ])
        #expect(
            try JSON(parsing: call.body ?? []).text
                == #"{"type":"message.sent","timestamp":"2031-03-04T12:00:00Z","data":{"id":"\#(ID.min)","text":"Hi","to":null,"title":null,"priority":3,"cause":null}}"#
        )
    }

    @Test func textStaysText() throws {
        let slack = try JSON(parsing: call(.slack, "<!channel> <\u{338}@U1> &lt;").body ?? [])
        #expect(
            slack.at("text") == "&lt;!channel&gt; &lt;\u{338}@U1&gt; &amp;lt;"
                && slack.at("blocks.0.text.type") == "plain_text")
        let discord = call(.discord, "@everyone [a](b) *c*")
        let body = try JSON(parsing: discord.body ?? [])
        #expect(
            body.at("content") == #"@everyone \[a\](b) \*c\*"# && body.at("allowed_mentions.parse") == "[]")
        #expect(discord.url.hasSuffix("?thread_id=1&wait=true"))
        #expect(call(.ntfy, "😀\n{}").body == Array("😀\n{}".utf8))
    }

    @Test(arguments: [
        ("https://example.com/a_b-c", "https://example.com/a_b-c"),
        ("_a_ HTTP://example.com/~x#y_z *b*", #"\_a\_ HTTP://example.com/~x#y_z \*b\*"#),
        ("[a](https://example.com/a_b)<@1>", #"\[a\](https://example.com/a_b)\<@1\>"#),
        ("https:// *a* xhttps://*b*", #"https:// \*a\* xhttps://\*b\*"#),
    ])
    func discordGetsALinkAsTyped(text: String, content: String) throws {
        #expect(try JSON(parsing: call(.discord, text).body ?? []).at("content") == content)
    }

    @Test(arguments: [
        (WebhookFormat.slack, "a", 3000), (.slack, "&", 600), (.discord, "😀", 1000), (.discord, "*", 1000),
        (.ntfy, "a", 4095),
    ])
    func theLongestTextThatAProviderTakes(format: WebhookFormat, unit: String, count: Int) {
        var validation = Validation()
        format.checkLengths(text: String(repeating: unit, count: count), title: nil, &validation)
        #expect(validation.errors == [])
        format.checkLengths(text: String(repeating: unit, count: count + 1), title: nil, &validation)
        #expect(validation.errors.map(\.code) == [.tooLong])
    }

    @Test(arguments: [
        (WebhookFormat.standard, 204, "delivered"), (.standard, 302, "failed"), (.standard, 404, "failed"),
        (.standard, 410, "rejected"),
        (.standard, 422, "rejected"), (.standard, 503, "failed"), (.slack, 403, "rejected"),
        (.discord, 404, "rejected"), (.ntfy, 429, "rateLimited"),
    ])
    func aStatusDecidesAndAnErrorPageIsNotQuoted(format: WebhookFormat, status: Int, verdict: String) {
        let outcome = sender(format).outcome(
            of: .init(status: status, retryAfter: nil, body: Array("Cannot POST /hook".utf8)))
        #expect(
            "\(outcome.verdict)".hasPrefix(verdict) && outcome.status == status
                && outcome.error?.contains("/hook") != true)
    }

    @Test(arguments: [
        ("2.5", Duration.milliseconds(2500)), ("1e999", .seconds(1_000_000)), ("-1", .seconds(1)),
    ])
    func discordsOwnDelayCounts(seconds: String, expected: Duration) {
        let outcome = sender(.discord).outcome(
            of: .init(status: 429, retryAfter: .seconds(1), body: Array(#"{"retry_after":\#(seconds)}"#.utf8))
        )
        #expect(outcome.verdict == .rateLimited(reason: outcome.error ?? "", retryAfter: expected))
    }
}
