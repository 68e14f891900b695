import Domain
import FrontdeskGateways
import FrontdeskHTTP
import FrontdeskUseCases

/// What the service touches besides its store and its clients. Tests and the sandbox pass doubles.
package struct ExternalServices: Sendable {
    let clock: any WallClock
    /// Those that the settings cannot change.
    let fixedChannels: [Channel]
    let geocoder: (any Geocoder)?
    private(set) var client: HTTPClient?
    /// Gives the sender for the settings' mail account.
    private var mailSender: @Sendable (MailSettings) -> (any MessageSender)?

    /// A channel named `mail` also stands in for the settings' account.
    package init(
        clock: any WallClock = SystemClock(), channels: [Channel] = [], geocoder: (any Geocoder)? = nil
    ) {
        self.clock = clock
        fixedChannels = channels
        self.geocoder = geocoder
        mailSender = { _ in channels.first { $0.name == MailSettings.channel }?.sender }
    }

    /// The real gateways, as far as they are configured.
    init(_ configuration: Configuration) {
        let clock = SystemClock()
        let isCalling = !configuration.effectiveChannels.isEmpty || configuration.geocoder != nil
        let client = isCalling ? HTTPClient(certificateFile: configuration.certificateFile) : nil
        var mailServers: [String: MailServer] = [:]
        let channels = configuration.effectiveChannels.compactMap { name, url -> Channel? in
            switch url {
            case .webhook(let format, let url):
                guard let client else { return nil }
                let endpoint = WebhookSender.Endpoint(
                    url: url.text, format: format, secret: configuration.webhookSecret,
                    timeout: configuration.attemptTimeout)
                let sender = WebhookSender(endpoint, client: client, clock: clock, version: Service.version)
                return Channel(name, kind: format.kind, sender: sender)
            case .mail(let account):
                guard let from = configuration.mailFrom else { return nil }
                let server =
                    mailServers[account.authority]
                    ?? MailServer(certificateFile: configuration.certificateFile)
                mailServers[account.authority] = server
                let sender = MailSender(
                    account, on: server, from: from, timeout: configuration.attemptTimeout)
                return Channel(name, kind: .email, sender: sender, perMinute: configuration.mailPerMinute)
            }
        }
        self.init(
            clock: clock, channels: channels,
            geocoder: client.flatMap { Self.geocoder(configuration, client: $0, clock: clock) })
        self.client = client
        // Its connections follow the account from one server to the next.
        let ownServer = MailServer(certificateFile: configuration.certificateFile)
        mailSender = { [mailServers] mail in
            guard let account = MailAccount(mail), let from = mail.from.flatMap(Mailbox.init) else {
                return nil
            }
            return MailSender(
                account, on: mailServers[account.authority] ?? ownServer, from: from,
                replyTo: mail.replyTo.flatMap(Mailbox.init), timeout: configuration.attemptTimeout)
        }
    }

    func channels(adding mail: MailSettings?) -> [Channel] {
        guard let mail, let sender = mailSender(mail) else { return fixedChannels }
        return fixedChannels.filter { $0.name != MailSettings.channel }
            + [Channel(MailSettings.channel, kind: .email, sender: sender, perMinute: mail.perMinute)]
    }

    private static func geocoder(_ configuration: Configuration, client: HTTPClient, clock: any WallClock)
        -> (any Geocoder)?
    {
        guard let provider = configuration.geocoder else { return nil }
        let url = configuration.geocoderURL
        let base =
            url.map { "\($0.scheme)://\($0.credentials)\($0.authority)\($0.path)" }
            ?? "https://\(provider.publicHost)"
        return ThrottledGeocoder(
            WebGeocoder(provider, baseURL: base, client: client, version: Service.version),
            isPublic: url?.hostName.hasPrefix(provider.publicHost) ?? true, clock: clock)
    }
}
