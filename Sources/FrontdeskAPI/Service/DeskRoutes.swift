import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    /// What a staff client must know of the options.
    package mutating func addDesk(clock: any WallClock) {
        add(.get, "/desk", needs: .anyToken) { context in
            .json { json in
                json.object { json in
                    json.member("name", context.desk.settings.deskName)
                    json.member("timeZone", context.zones.desk?.name)
                    json.member("now", clock.now)
                    json.member("hasNotices", context.desk.notices.channelKind != nil)
                    json.member("reachesGuests", context.desk.notices.channelKind?.reachesPeople ?? false)
                    json.member("bookingUrl", context.access.linkBase.map { $0 + "/book" })
                    json.member("questions", context.desk.settings.questions)
                }
            }
        }
    }
}
