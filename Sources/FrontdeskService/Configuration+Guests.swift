import Domain
import FrontdeskAPI
import FrontdeskHTTP
import FrontdeskUseCases
import FrontdeskWire

extension Configuration {
    /// From `--public-url` or the listening address, and never from a request. `nil` unless guests can book.
    func guestURL(port: Int) -> BaseURL? {
        guard hasPublicBooking else { return nil }
        return publicURL.map(BaseURL.init)
            ?? BaseURL(isSecure: false, authority: "\(reachableHost):\(port)", path: "")
    }

    var publicBooking: PublicBooking {
        let usual: RateLimiter.Rate? = isSandbox ? nil : RateLimiter.Rate(count: 20, per: .seconds(600))
        return PublicBooking(
            deskName: deskName, rate: publicRate ?? usual, trustedProxies: trustedProxies ?? IPRange.loopback)
    }

    func notices(among channels: Channels, guestURL: BaseURL?) -> Notices? {
        noticeChannel.map { name in
            Notices(
                through: name, among: channels,
                writer: NoticeWriter(deskName: deskName, linkBase: guestURL?.text, templates: noticeTemplates)
            )
        }
    }
}
