import Domain
import FrontdeskAPI
import FrontdeskGateways
import FrontdeskHTTP
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWire

/// Everything that an operator can set, with its default.
package struct Configuration: Sendable {
    /// `nil` for loopback.
    package var host: String?
    package var port: Int = 8080
    package var server: Server.Options = Server.Options()
    package var store: SQLStore.Location = .file(path: "frontdesk.db")
    package var queryTimeout: Duration = .seconds(10)

    package var zones: Zones = .onlyUTC

    package var token: String?
    /// Whether the operator has chosen to let strangers in without a token.
    package var allowsAnyone: Bool = false
    package var corsOrigins: [String] = []
    package var publicURL: AbsoluteURL?

    package var channels: [String: ChannelURL] = [:]
    package var mailFrom: Mailbox?
    /// For each e-mail channel, or `nil` for no limit.
    package var mailPerMinute: Int?
    package var webhookURL: AbsoluteURL?
    package var webhookSecret: WebhookSecret?
    package var webhookFormat: WebhookFormat = .standard
    package var attemptTimeout: Duration = .seconds(15)
    /// `nil` for the default: about a day of retries, and in the sandbox none.
    package var retryDelays: [Duration]?

    /// For how long sent and failed messages are kept, or `nil` for ever.
    package var messageLifetime: Duration?

    package var deskName: String = "Frontdesk"
    package var hasPublicBooking: Bool = false
    /// `nil` for the default, and `.some(nil)` for no limit.
    package var publicRate: RateLimiter.Rate??
    /// `nil` for those on loopback.
    package var trustedProxies: [IPRange]?
    package var noticeChannel: String?
    package var noticeTemplates: [Cause.Kind: NoticeTemplate] = [:]
    /// For how long after an event its participants are kept, or `nil` for ever.
    package var guestLifetime: Duration?

    package var geocoder: WebGeocoder.Provider?
    package var geocoderURL: AbsoluteURL?
    /// Trusted authorities for the channels and the geocoder, in place of the system's.
    package var certificateFile: String?

    package var isSandbox: Bool = false

    package init() {}

    package var isLoopback: Bool { host.map(AbsoluteURL.isLoopback) ?? true }

    /// Whether the only thing that keeps strangers out is that they cannot reach this machine's loopback.
    package var isForThisMachineOnly: Bool { token == nil && !allowsAnyone && !isSandbox }

    /// The host as it stands in a URL.
    package var urlHost: String { host.map { $0.contains(":") ? "[\($0)]" : $0 } ?? "127.0.0.1" }

    /// The same, but loopback where that stands for every interface.
    package var reachableHost: String { ["0.0.0.0": "127.0.0.1", "[::]": "[::1]"][urlHost] ?? urlHost }

    /// With the webhook as `default`.
    package var effectiveChannels: [String: ChannelURL] {
        channels.merging(webhookURL.map { [(Envelope.defaultChannel, .webhook(webhookFormat, $0))] } ?? []) {
            $1
        }
    }

    var effectiveCORSOrigins: [String] { isSandbox && corsOrigins.isEmpty ? ["*"] : corsOrigins }

    var effectiveRetryDelays: [Duration] {
        retryDelays
            ?? (isSandbox
                ? []
                : [.seconds(5), .seconds(300), .seconds(1800), .hours(2), .hours(5), .hours(10), .hours(10)])
    }

    /// Whether other replicas may be serving the same store.
    var sharesStore: Bool { if case .postgres = store { true } else { false } }

    /// It is renewed while an attempt lasts. A store with one process needs no expiry.
    var leaseDuration: Duration? { sharesStore ? attemptTimeout + .seconds(5) : nil }
}

extension Configuration {
    /// From `--public-url` or the listening address, and never from a request. `nil` unless guests can book.
    func guestURL(port: Int) -> BaseURL? {
        guard hasPublicBooking else { return nil }
        return publicURL.map(BaseURL.init)
            ?? BaseURL(isSecure: false, authority: "\(reachableHost):\(port)", path: "")
    }

    var publicBooking: PublicBooking {
        let usual: RateLimiter.Rate? = isSandbox ? nil : RateLimiter.Rate(count: 20, per: .seconds(600))
        return PublicBooking(
            deskName: deskName, rate: publicRate ?? usual, trustedProxies: trustedProxies ?? IPRange.loopback)
    }

    func notices(among channels: Channels, guestURL: BaseURL?) -> Notices {
        Notices(
            through: noticeChannel, among: channels,
            writer: NoticeWriter(deskName: deskName, linkBase: guestURL?.text, templates: noticeTemplates))
    }
}
