import Domain
import FrontdeskGateways
import FrontdeskHTTP
import FrontdeskService

/// One option: its names, its help and its effect.
struct Option: Sendable {
    let name: String
    /// `nil` for a switch.
    let placeholder: String?
    let help: String
    /// Whether it can also be read from a file.
    let isSecret: Bool
    let apply: @Sendable (inout Settings, String) throws(BadValue) -> Void

    static let variablePrefix = "FRONTDESK_"

    /// Whether one of these values replaces another.
    func hasConflict(among values: [String]) -> Bool {
        let distinct = Set(values)
        return switch name {
        case "cors-origin", "trusted-proxy": false
        case "channel": Set(distinct.map { $0.prefix { $0 != "=" } }).count < distinct.count
        default: distinct.count > 1
        }
    }

    var variable: String { Self.variablePrefix + name.uppercased().map { $0 == "-" ? "_" : $0 } }

    private init<Value>(
        _ name: String, _ placeholder: String?, _ help: String, isSecret: Bool = false,
        read: @escaping @Sendable (String) throws(BadValue) -> Value,
        set: @escaping @Sendable (inout Settings, Value) -> Void
    ) {
        self.name = name
        self.placeholder = placeholder
        self.help = help
        self.isSecret = isSecret
        apply = { settings, text throws(BadValue) in set(&settings, try read(text)) }
    }

    static let all: [Option] = [
        Option("host", "ADDRESS", "Address to listen on (loopback)", read: OptionParser.host) {
            $0.service.host = $1
        },
        Option(
            "port", "NUMBER", "Port; 0 picks a free one ($PORT, or 8080)",
            read: OptionParser.number(in: 0...65535)
        ) {
            $0.service.port = $1
        },
        Option(
            "store", "STORE", "SQLite file, memory, or postgres:// URL (frontdesk.db)", isSecret: true,
            read: OptionParser.store
        ) {
            $0.service.store = $1
            $0.namesStore = true
        },
        Option("backup-dir", "DIR", "Folder for daily backups; the last 14 are kept", read: { $0 }) {
            $0.service.backupFolder = $1
        },
        Option(
            "token", "TOKEN", "The owner's bearer token; turns authentication on", isSecret: true,
            read: OptionParser.token
        ) {
            $0.service.token = $1
        },
        Option(
            "setup", nil, "Turn authentication on; print a set-up link until there is an owner",
            read: OptionParser.flag
        ) { $0.service.offersSetup = $1 },
        Option("no-auth", nil, "Let anyone in without a token", read: OptionParser.flag) {
            $0.service.allowsAnyone = $1
        },
        Option(
            "cors-origin", "ORIGIN", "Origin allowed by CORS, or *; repeatable",
            read: OptionParser.origins
        ) {
            $0.service.corsOrigins += $1
        },
        Option(
            "public-url", "URL", "Base URL of links in replies and e-mails (its own address)",
            read: OptionParser.publicURL
        ) {
            $0.service.publicURL = $1
        },
        Option("time-zone", "ZONE", "The desk's time zone, like Europe/Berlin (none)", read: { $0 }) {
            $0.zoneName = $1
        },
        Option(
            "channel", "NAME=URL", "Add an SMTP, chat or webhook channel; repeatable", isSecret: true,
            read: OptionParser.channel
        ) {
            $0.service.channels[$1.name] = $1.url
        },
        Option(
            "mail-from", "ADDRESS", "Sender of e-mails, like Studio <desk@example.com>",
            read: OptionParser.mailbox
        ) {
            $0.service.mailFrom = $1
        },
        Option(
            "mail-per-minute", "NUMBER", "Rate limit for each e-mail channel (no limit)",
            read: OptionParser.number(in: MailSettings.paces)
        ) {
            $0.service.mailPerMinute = $1
        },
        Option(
            "webhook-url", "URL", "Webhook for messages that name no channel (the inbox)", isSecret: true,
            read: OptionParser.url
        ) { $0.service.webhookURL = $1 },
        Option(
            "webhook-secret", "SECRET", "The whsec_ key that signs webhooks", isSecret: true,
            read: OptionParser.secret
        ) { $0.service.webhookSecret = $1 },
        Option(
            "webhook-format", "FORMAT", "standard, slack, discord or ntfy (standard)",
            read: OptionParser.choice
        ) {
            $0.service.webhookFormat = $1
        },
        Option(
            "webhook-timeout", "TIME", "Timeout for one delivery attempt (15s)", read: OptionParser.timeout
        ) {
            $0.service.attemptTimeout = $1
        },
        Option(
            "retry-schedule", "TIMES", "Delays between retries, or none (5s,5m,30m,2h,5h,10h,10h)",
            read: OptionParser.schedule
        ) { $0.service.retryDelays = $1 },
        Option(
            "keep-messages", "TIME", "How long to keep finished messages (for ever)",
            read: OptionParser.lifetime
        ) {
            $0.service.messageLifetime = $1
        },
        Option("desk-name", "NAME", "Name on pages, e-mails and feeds (Frontdesk)", read: OptionParser.name) {
            $0.service.deskName = $1
        },
        Option("public-booking", nil, "Let guests book at /book and /public", read: OptionParser.flag) {
            $0.service.hasPublicBooking = $1
        },
        Option(
            "public-rate", "RATE", "Rate limit on guests' writes per IP address, or none (20/10m)",
            read: OptionParser.rate
        ) {
            $0.service.publicRate = .some($1)
        },
        Option(
            "trusted-proxy", "RANGE",
            "IP range trusted to set X-Forwarded-For, or none; repeatable (loopback)",
            read: OptionParser.ranges
        ) { $0.service.trustedProxies = ($0.service.trustedProxies ?? []) + $1 },
        Option(
            "notices", "CHANNEL", "Channel for notices to guests, or none (the mail account in Settings)",
            read: { $0.lowercased() }
        ) {
            $0.service.noticeChannel = $1
        },
        Option(
            "notice-templates", "DIR", "Folder of templates for notices to guests (built in)", read: { $0 }
        ) {
            $0.templateFolder = $1
        },
        Option(
            "keep-guests", "TIME", "How long to keep bookings after their event ends (for ever)",
            read: OptionParser.lifetime
        ) { $0.service.guestLifetime = $1 },
        Option(
            "geocoder", "NAME", "Address lookup: none, nominatim or photon (none)",
            read: OptionParser.geocoder
        ) {
            $0.service.geocoder = $1
        },
        Option(
            "geocoder-url", "URL", "Base URL of the geocoder (its public server)", isSecret: true,
            read: OptionParser.baseURL
        ) { $0.service.geocoderURL = $1 },
        Option("request-timeout", "TIME", "Timeout for receiving a request (30s)", read: OptionParser.timeout)
        {
            $0.service.server.requestTimeout = $1
        },
        Option(
            "query-timeout", "TIME", "Timeout for a list or search query (10s)", read: OptionParser.timeout
        ) {
            $0.service.queryTimeout = $1
        },
        Option("idle-timeout", "TIME", "Timeout for an idle connection (75s)", read: OptionParser.timeout) {
            $0.service.server.idleTimeout = $1
        },
        Option(
            "max-connections", "NUMBER", "Most open connections at once (10000)",
            read: OptionParser.number(in: 1...1_000_000)
        ) {
            $0.service.server.maximumConnections = $1
        },
        Option("log-level", "LEVEL", "debug, info, warn or error (info)", read: OptionParser.choice) {
            $0.logLevel = $1
        },
        Option("log-format", "FORMAT", "text or json (text)", read: OptionParser.choice) {
            $0.logFormat = $1
        },
        Option("sandbox", nil, "Serve from memory, with controls for tests", read: OptionParser.flag) {
            $0.service.isSandbox = $1
        },
    ]
}

extension Option {
    static var help: String {
        let options = all.map { option in
            let usage = "  --\(option.name) \(option.placeholder ?? "")"
            return usage + repeatElement(" ", count: max(28 - usage.count, 1)) + option.help
        }
        return """
            Frontdesk takes guests' bookings, keeps a timetable and to-dos, and sends messages, over HTTP.

            Usage: frontdesk [COMMAND] [OPTIONS]

            Commands:
              serve                     Run the service (the default)
              healthcheck               Exit with 0 if the service on --port answers
              backup FILE               Back up the SQLite store, even while the service runs
              export                    Write the store to standard output as JSON Lines
              import FILE               Add an export to the store; - reads standard input
              owner                     Print a new sign-in link for the owner

            Options, with their defaults:
            \(options.joined(separator: "\n"))
              --help, --version

            Each option is also an environment variable: --log-level is FRONTDESK_LOG_LEVEL. To read a
            secret from a file, add _FILE, as in FRONTDESK_TOKEN_FILE. A TIME is a number and a unit:
            ms, s, m or min, h, d, w, mo or y.

            """
    }
}
