import Domain
import Gateways
import HTTP
import UseCases

/// What the service touches besides its store and its clients. Tests and the sandbox pass doubles.
package struct ExternalServices: Sendable {
    let clock: any WallClock
    let sender: (any MessageSender)?
    let geocoder: (any Geocoder)?
    private(set) var client: HTTPClient?

    package init(
        clock: any WallClock = SystemClock(), sender: (any MessageSender)? = nil,
        geocoder: (any Geocoder)? = nil
    ) {
        (self.clock, self.sender, self.geocoder) = (clock, sender, geocoder)
    }

    /// The real gateways, as far as they are configured.
    init(_ configuration: Configuration) {
        guard configuration.webhookURL != nil || configuration.geocoder != nil else {
            self.init()
            return
        }
        let (clock, client) = (SystemClock(), HTTPClient(certificateFile: configuration.certificateFile))
        let sender = configuration.webhookURL.map { url in
            let endpoint = WebhookSender.Endpoint(
                url: url.text, format: configuration.webhookFormat, secret: configuration.webhookSecret,
                timeout: configuration.webhookTimeout)
            return WebhookSender(endpoint, client: client, clock: clock, version: Service.version)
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
        self.init(clock: clock, sender: sender, geocoder: geocoder)
        self.client = client
    }
}
