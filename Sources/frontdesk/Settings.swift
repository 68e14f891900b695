import Domain
import FrontdeskGateways
import FrontdeskHTTP
import FrontdeskService
import FrontdeskTelemetry

/// What the options set.
struct Settings {
    /// The scheduler asks the store about each whenever it wakes.
    private static let maximumChannels: Int = 50

    var service = Configuration()
    var logLevel = Log.Level.info
    var logFormat = Log.Format.text

    var namesStore = false
    var zoneName: String?
    var templateFolder: String?

    /// - Parameter folder: Of the zone files, if not the usual one.
    mutating func loadZones(from folder: String?) throws(UsageError) {
        let files = ZoneFiles(folder: folder)
        service.zones = Zones(files, desk: nil)
        guard let zoneName else { return }
        guard let desk = service.zones.zone(typed: zoneName) else {
            throw UsageError("--time-zone \(service.zones.explanation(ofUnknown: zoneName))")
        }
        service.zones = Zones(files, desk: desk)
    }

    /// Refuses options that contradict each other or would do nothing. The service checks the rest against its store.
    func checkForServing() throws(UsageError) {
        if service.isSandbox {
            guard !namesStore || service.store == .memory else {
                throw UsageError(
                    "--sandbox lets anyone erase everything, so it uses only the memory store. Leave out --store."
                )
            }
            guard service.effectiveChannels.isEmpty, service.geocoder == nil else {
                throw UsageError(
                    "--sandbox makes no outgoing calls. Leave out --channel, --webhook-url and --geocoder."
                )
            }
        }
        guard service.token == nil || !service.allowsAnyone else {
            throw UsageError("give a token (--token or FRONTDESK_TOKEN) or --no-auth, not both.")
        }
        guard !service.offersSetup || !service.allowsAnyone else {
            throw UsageError("--setup turns authentication on. Leave out --no-auth.")
        }
        guard service.backupFolder == nil || service.storePath != nil else {
            throw UsageError(
                "--backup-dir needs a file store. For PostgreSQL use pg_dump, or frontdesk export.")
        }
        try checkChannels()
        guard service.geocoderURL == nil || service.geocoder != nil else {
            throw UsageError("--geocoder-url needs --geocoder nominatim or --geocoder photon.")
        }
    }

    private func checkChannels() throws(UsageError) {
        let kinds = service.effectiveChannels.values.map(\.kind)
        guard service.webhookURL == nil || service.channels[Envelope.defaultChannel] == nil else {
            throw UsageError("--webhook-url and --channel default=URL set the same channel. Give only one.")
        }
        guard service.webhookURL != nil || service.webhookFormat == .standard else {
            throw UsageError(
                "--webhook-format needs --webhook-url. For a --channel, put the format in its URL: slack+https://…."
            )
        }
        guard service.webhookSecret == nil || kinds.contains(.standard) else {
            throw UsageError(
                "--webhook-secret needs a --webhook-url or --channel in the standard format, since only that is signed."
            )
        }
        guard service.mailFrom != nil || !kinds.contains(.email) else {
            throw UsageError("an e-mail channel needs --mail-from, like desk@example.com.")
        }
        guard !kinds.contains(.email) || MailServer.isSupported else {
            throw UsageError(
                "an e-mail channel needs SMTP, and this system's libcurl was built without it. Install the full one, such as libcurl-full in place of libcurl-minimal."
            )
        }
        guard kinds.count <= Self.maximumChannels else {
            throw UsageError("there can be \(Self.maximumChannels) channels at most.")
        }
    }

    /// A notice that has no file keeps its built-in wording.
    mutating func loadTemplates() throws(UsageError) {
        if let templateFolder {
            service.noticeTemplates = try TemplateFolder(path: templateFolder).templates()
        }
    }
}
