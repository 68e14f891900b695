import Domain
import FrontdeskHTTP
import FrontdeskService

extension Settings {
    func checkGuests() throws(UsageError) {
        let isTrial: Bool =
            service.isSandbox || (service.isLoopback && service.token == nil && service.publicURL == nil)
        guard !service.hasPublicBooking || isTrial || (service.token != nil && service.publicURL != nil)
        else {
            throw UsageError(
                "--public-booking needs both --token, which keeps guests out of the staff's routes, and --public-url, "
                    + "from which their links are built. To try it on loopback, give neither.")
        }
        guard let channel = service.noticeChannel else {
            guard templateFolder == nil else { throw UsageError("--notice-templates needs --notices.") }
            return
        }
        var kinds: [String: ChannelKind] = [Envelope.inbox: .inbox, Envelope.defaultChannel: .inbox]
        kinds.merge(service.isSandbox ? ["mail": .email] : service.effectiveChannels.mapValues(\.kind)) { $1 }
        let fit: [String] = kinds.filter { [.email, .standard, .inbox].contains($0.value) }.keys.sorted()
        guard fit.contains(channel) else {
            throw UsageError(
                "--notices must name a channel that can reach one person: one of \(fit.joined(separator: ", "))."
            )
        }
    }

    /// A notice that has no file keeps its built-in wording.
    mutating func loadTemplates() throws(UsageError) {
        if let templateFolder {
            service.noticeTemplates = try TemplateFolder(path: templateFolder).templates()
        }
    }
}
