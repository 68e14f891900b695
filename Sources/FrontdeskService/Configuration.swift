import Domain
import FrontdeskAPI
import FrontdeskGateways
import FrontdeskHTTP
import FrontdeskStorage
import FrontdeskWire

/// Everything that an operator can set, with its default. Where a value is a setting too, `nil` leaves it to the store.
package struct Configuration: Sendable {
    /// `nil` for loopback.
    package var host: String?
    package var port: Int = 8080
    package var server: Server.Options = Server.Options()
    package var store: SQLStore.Location = .file(path: "frontdesk.db")
    package var queryTimeout: Duration = .seconds(10)
    package var backupFolder: String?

    package var zones: Zones = .onlyUTC

    package var token: String?
    /// Whether the operator has chosen to let strangers in without a token.
    package var allowsAnyone: Bool = false
    /// Whether to start locked, and print a code for the first owner.
    package var offersSetup: Bool = false
    package var corsOrigins: [String] = []
    package var publicURL: AbsoluteURL?

    package var channels: [String: ChannelURL] = [:]
    package var mailFrom: Mailbox?
    /// For each e-mail channel.
    package var mailPerMinute: Int?
    package var webhookURL: AbsoluteURL?
    package var webhookSecret: WebhookSecret?
    package var webhookFormat: WebhookFormat = .standard
    package var attemptTimeout: Duration = .seconds(15)
    /// `nil` for the default: about a day of retries, and in the sandbox none.
    package var retryDelays: [Duration]?

    /// For how long sent and failed messages are kept.
    package var messageLifetime: Duration?

    package var deskName: String?
    package var hasPublicBooking: Bool?
    /// `nil` for the default, and `.some(nil)` for no limit.
    package var publicRate: RateLimiter.Rate??
    /// `nil` for those on loopback.
    package var trustedProxies: [IPRange]?
    package var noticeChannel: String?
    package var noticeTemplates: OwnTemplates = OwnTemplates()
    /// For how long after an event its participants are kept.
    package var guestLifetime: Duration?

    package var geocoder: WebGeocoder.Provider?
    package var geocoderURL: AbsoluteURL?
    /// Trusted authorities for the channels and the geocoder, in place of the system's.
    package var certificateFile: String?

    package var isSandbox: Bool = false

    package init() {}

    package var isLoopback: Bool { host.map(AbsoluteURL.isLoopback) ?? true }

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
    var guestLimit: ClientLimit {
        let usual = isSandbox ? nil : Self.usualRate
        return ClientLimit(publicRate ?? usual, trustedProxies: trustedProxies ?? IPRange.loopback)
    }

    var setupLimit: ClientLimit {
        ClientLimit(Self.usualRate, trustedProxies: trustedProxies ?? IPRange.loopback)
    }

    private static let usualRate: RateLimiter.Rate = RateLimiter.Rate(count: 20, per: .seconds(600))

    package var storePath: String? { if case .file(let path) = store, !isSandbox { path } else { nil } }

    /// Whether other machines can reach the service, and the flags say nothing of who may use it.
    var isExposed: Bool { !isLoopback && token == nil && !allowsAnyone }

    func needsToken(hasOwner: Bool) -> Bool { token != nil || offersSetup || isExposed || hasOwner }

    /// Guests must be kept out of the staff's routes, and their links need an address. A trial has neither.
    func canTakeGuests(under settings: DeskSettings.Details, hasOwner: Bool) -> Bool {
        isSandbox
            || (needsToken(hasOwner: hasOwner)
                ? settings.publicURL != nil : isLoopback && settings.publicURL == nil)
    }

    /// Where people reach the service: the public URL or the listening address, and never what a request says.
    func baseURL(under settings: DeskSettings.Details, port: Int) -> BaseURL {
        settings.publicURL.flatMap(AbsoluteURL.init).map(BaseURL.init)
            ?? BaseURL(isSecure: false, authority: "\(reachableHost):\(port)", path: "")
    }

    var fixedSettings: FixedSettings {
        var fixed = FixedSettings()
        if let deskName { fixed.fix("deskName", \.deskName, to: deskName) }
        if let zone = zones.desk { fixed.fix("timeZone", \.timeZone, to: zone.name) }
        if let publicURL { fixed.fix("publicUrl", \.publicURL, to: BaseURL(publicURL).text) }
        if let hasPublicBooking { fixed.fix("publicBooking", \.hasPublicBooking, to: hasPublicBooking) }
        if let guestLifetime { fixed.fix("keepGuests", \.guestLifetime, to: guestLifetime) }
        if let messageLifetime { fixed.fix("keepMessages", \.messageLifetime, to: messageLifetime) }
        guard let channel = channels[MailSettings.channel] else {
            if let mailFrom { fixed.fix("from", ofMail: \.from, to: mailFrom.text, isRequired: true) }
            if let mailPerMinute { fixed.fix("perMinute", ofMail: \.perMinute, to: mailPerMinute) }
            return fixed
        }
        var mail: MailSettings?
        if case .mail(let account) = channel { mail = account.settings }
        mail?.from = mailFrom?.text
        mail?.perMinute = mailPerMinute
        fixed.fix("mail", \.mail, to: mail)
        return fixed
    }
}
