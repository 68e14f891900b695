import Domain
import FrontdeskGateways
import FrontdeskLanguages
import FrontdeskUseCases

/// Makes a `Desk` of what is stored, at the start and after each change.
struct DeskMaker: Sendable {
    let configuration: Configuration
    let external: ExternalServices
    let port: Int

    func desk(from stored: Desk.Stored) -> Desk {
        let fixed = configuration.fixedSettings
        let settings = fixed.laid(over: stored.settings).details
        let takesGuests =
            settings.hasPublicBooking
            && configuration.canTakeGuests(under: settings, hasOwner: stored.hasOwner)
        let linkBase = takesGuests ? configuration.baseURL(under: settings, port: port).text : nil
        let writer = NoticeWriter(
            deskName: settings.deskName, linkBase: linkBase, links: settings.links,
            languages: Language.builtIn, deskLanguage: settings.language,
            templates: configuration.noticeTemplates)
        // An account that a flag gives has its channel already, and carries notices only if another flag says so.
        let ownMail = fixed.names.contains("mail") ? nil : settings.mail
        let channels = Channels(external.channels(adding: ownMail))
        let named = configuration.noticeChannel ?? ownMail.map { _ in MailSettings.channel }
        return Desk(
            stored, fixed: fixed, zones: configuration.zones.withDesk(named: settings.timeZone),
            notices: Notices(
                through: named.flatMap { channels[$0]?.name }, among: channels, writer: writer,
                staffEmail: settings.staffEmail),
            linkBase: linkBase)
    }
}
