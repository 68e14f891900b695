import Domain
import FrontdeskGateways
import FrontdeskHTTP
import FrontdeskUseCases

/// What the service touches besides its store and its clients. Tests and the sandbox pass doubles.
package struct ExternalServices: Sendable {
    let clock: any WallClock
    let channels: Channels
    let geocoder: (any Geocoder)?
    private(set) var client: HTTPClient?

    package init(
        clock: any WallClock = SystemClock(), channels: [Channel] = [],
        geocoder: (any Geocoder)? = nil
    ) {
        self.clock = clock
        self.channels = Channels(channels)
        self.geocoder = geocoder
    }

    /// The real gateways, as far as they are configured.
    init(_ configuration: Configuration) {
        guard !configuration.effectiveChannels.isEmpty || configuration.geocoder != nil else {
            self.init()
            return
        }
        let clock = SystemClock()
        let client = HTTPClient(certificateFile: configuration.certificateFile)
        var mailServers: [String: MailServer] = [:]
        let channels = configuration.effectiveChannels.compactMap { name, url in
            switch url {
            case .webhook(let format, let url):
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
        let geocoder = configuration.geocoder.map { provider in
            let url = configuration.geocoderURL
            let base =
                url.map { "\($0.scheme)://\($0.credentials)\($0.authority)\($0.path)" }
                ?? "https://\(provider.publicHost)"
            return ThrottledGeocoder(
                WebGeocoder(provider, baseURL: base, client: client, version: Service.version),
                isPublic: url?.hostName.hasPrefix(provider.publicHost) ?? true, clock: clock)
        }
        self.init(clock: clock, channels: channels, geocoder: geocoder)
        self.client = client
    }
}
