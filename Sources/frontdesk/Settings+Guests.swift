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
        guard let templateFolder else { return }
        for kind in Cause.Kind.allCases where kind.isNotice {
            for path in ["", ".txt"].map({ "\(templateFolder)/\(kind.rawValue)\($0)" }) {
                guard let bytes = try Self.contents(of: path) else { continue }
                let unmarked: ArraySlice<UInt8> = bytes.dropFirst(
                    bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
                guard let text = String(validating: unmarked, as: UTF8.self) else {
                    throw UsageError("\(path) must be UTF-8.")
                }
                do {
                    service.noticeTemplates[kind] = try NoticeTemplate(parsing: text)
                } catch {
                    throw UsageError("\(path) \(error.explanation)")
                }
            }
        }
        guard !service.noticeTemplates.isEmpty else {
            throw UsageError("--notice-templates names no folder with a file like booking.confirmed.txt.")
        }
    }

    private static func contents(of path: String) throws(UsageError) -> [UInt8]? {
        do {
            return try File(reading: path).contents()
        } catch {
            guard error.isNoSuchFile else { throw UsageError("--notice-templates: \(error).") }
            return nil
        }
    }
}
