import Domain
import FrontdeskGateways
import FrontdeskHTTP
import FrontdeskUseCases
import FrontdeskWire

/// Flags and settings with which the service must not start.
package struct StartRefusal: Error {
    package let message: String
}

/// What must hold between the flags, the settings and the store, so that no door is open by accident. A start checks
/// it, and so does each change of the settings.
struct Preconditions: Sendable {
    private let configuration: Configuration
    /// Whether a token is needed although there may be none yet, and a code is offered for the first owner.
    let startsLocked: Bool

    init(_ configuration: Configuration, stored: Desk.Stored, isStoreNew: Bool) throws(StartRefusal) {

        // Whoever reads the log must not get at a store whose secret has merely gone missing.
        guard !configuration.isExposed || stored.hasOwner || (isStoreNew && !configuration.isSandbox) else {
            let owner = configuration.isSandbox ? "" : " give the store an owner with `frontdesk owner`,"
            throw StartRefusal(
                message:
                    "other machines can reach \(configuration.urlHost). Set a token with --token or FRONTDESK_TOKEN,\(owner) or let anyone in with --no-auth."
            )
        }
        self.configuration = configuration
        startsLocked = configuration.offersSetup || configuration.isExposed

        var check = Validation()
        let fixed = configuration.fixedSettings
        var settings = fixed.laid(over: stored.settings).details
        // Stored booking only stays off, since the owner can mend a setting only while the service runs.
        settings.hasPublicBooking = configuration.hasPublicBooking == true
        checkAccess(settings, hasOwner: stored.hasOwner, &check)
        guard let fault = check.errors.first else { return }
        let flag = ["publicBooking": "--public-booking", "publicUrl": "--public-url"][fault.field]
        let name = fixed.names.contains(fault.field) ? flag : nil
        throw StartRefusal(
            message: (name ?? "the stored setting \(fault.field)")
                + fault.message.dropFirst(fault.field.count))
    }

    /// `none` turns notices off, unless a channel has that name.
    func requireChannelOfNotices(among channels: Channels) throws(StartRefusal) {
        let fit = channels.all.filter { $0.kind.reachesPeople || $0.kind == .inbox }.map(\.name)
        guard let name = configuration.noticeChannel, !fit.contains(name),
            name != "none" || channels[name] != nil
        else { return }
        throw StartRefusal(
            message:
                "--notices must be none, or an e-mail, standard webhook or inbox channel: one of \(fit.joined(separator: ", "))."
        )
    }

    func check(_ settings: inout DeskSettings.Details, of desk: Desk, _ check: inout Validation) {
        settings.publicURL = settings.publicURL.flatMap {
            check.baseURL($0, "publicUrl").map(BaseURL.init)?.text
        }
        settings.embedOrigins = settings.embedOrigins.enumerated().compactMap { index, text in
            let url = check.baseURL(text, "embedOrigins[\(index)]")
            if url?.path.isEmpty == false || url?.authority.contains(where: "*;,'".contains) == true {
                check.reject(
                    "embedOrigins[\(index)]", .invalid,
                    "must be one site with no path, like https://example.com.", .expected("origin"))
            }
            return url?.origin
        }
        if !desk.shownSettings.fixedNames.contains("mail") {
            checkMail(settings.mail, was: desk.settings.mail, &check)
        }
        if settings.publicURL?.hasSuffix("/book") == true, settings.publicURL != desk.settings.publicURL {
            check.reject("publicUrl", .invalid, "must be the desk's own address. Leave out /book.")
        }
        if (settings.publicURL, settings.hasPublicBooking) != (
            desk.settings.publicURL, desk.settings.hasPublicBooking
        ) {
            checkAccess(settings, hasOwner: desk.stored.hasOwner, &check)
        }
    }

    private func checkMail(_ mail: MailSettings?, was old: MailSettings?, _ check: inout Validation) {
        guard let mail else {
            if old != nil, configuration.noticeChannel == MailSettings.channel, !configuration.isSandbox {
                check.reject("mail", .required, "is needed, since --notices names it.")
            }
            return
        }
        // A bad user or password has an error of its own.
        var server = mail
        server.user = nil
        server.password = nil
        if MailAccount(server) == nil {
            check.reject(
                "mail.host", .invalid, "must be a name or an address with no port, like smtp.example.com.",
                .expected("host"))
        }
        if mail.from.flatMap(Mailbox.init) == nil {
            check.reject(
                "mail.from", .invalid,
                "must be one address, like desk@example.com or Studio <desk@example.com>.", .expected("email")
            )
        }
        if !MailServer.isSupported {
            check.reject("mail", .invalid, "needs SMTP, and this system's libcurl was built without it.")
        }
    }

    private func checkAccess(_ settings: DeskSettings.Details, hasOwner: Bool, _ check: inout Validation) {
        guard !configuration.isSandbox else { return }
        let needsToken = configuration.needsToken(hasOwner: hasOwner)
        let url = settings.publicURL.flatMap(AbsoluteURL.init)

        if settings.hasPublicBooking, !configuration.canTakeGuests(under: settings, hasOwner: hasOwner) {
            if needsToken, url == nil {
                check.reject(
                    "publicBooking", .invalid,
                    "needs a public URL (publicUrl or --public-url), from which guests' links are built.",
                    .expected("publicUrl"))
            }
            check.reject(
                "publicBooking", .invalid,
                "needs both a sign-in (--setup or --token), which keeps guests out of the staff's routes, and a public URL, "
                    + "from which their links are built. To try it on loopback, have neither.")
        }
        if let url, !AbsoluteURL.isLoopback(url.hostName), !needsToken, !configuration.allowsAnyone {
            check.reject(
                "publicUrl", .invalid,
                "can be reached from other machines. Start with --setup, --token or FRONTDESK_TOKEN, or let anyone in with --no-auth."
            )
        }
    }
}

extension Validation {
    fileprivate mutating func baseURL(_ text: String, _ field: String) -> AbsoluteURL? {
        guard let url = AbsoluteURL(text), url.query.isEmpty, url.credentials.isEmpty else {
            reject(
                field, .invalid,
                "must be an address like https://desk.example.com, with no query or password. Write a name like münchen in Punycode.",
                .expected("baseUrl"))
            return nil
        }
        return url
    }
}
