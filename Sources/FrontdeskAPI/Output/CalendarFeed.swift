import Domain
import FrontdeskHTTP
import FrontdeskUseCases
import FrontdeskWaiting

/// The entries of a calendar that apps subscribe to.
struct CalendarFeed {
    /// How far back it goes.
    static let past: Duration = .hours(30 * 24)
    /// What would follow this many bytes is left out.
    private static let sizeLimit: Int = 4 << 20

    fileprivate var entries: [String] = []
    private var size: Int = 0

    mutating func add<Item>(
        _ list: (PageRequest) async throws -> Page<Item>, as entry: (Item) -> CalendarEntry?
    ) async throws {
        var request: PageRequest = PageRequest()
        repeat {
            let page: Page<Item> = try await list(request)
            for item in page.items where size < Self.sizeLimit {
                guard let text = entry(item)?.text else { continue }
                entries.append(text)
                size += text.utf8.count
            }
            request.after = page.next
        } while request.after != nil && size < Self.sizeLimit
    }
}

extension Response {
    init(calendar: String) {
        self.init(contentType: "text/calendar; charset=utf-8", bytes: Array(calendar.utf8))
    }
}

extension RequestContext {
    /// Puts a feed together away from the network loop. One that has not changed is 304.
    func feed(
        named name: String, fill: @escaping @Sendable (inout CalendarFeed, ReadLimit) async throws -> Void
    ) async throws -> Response {
        let limit = readLimit()
        let tags = EntityTags(request)
        return try await limits.exports.withPermit {
            try await Task(executorPreference: limits.longPages) {
                var feed: CalendarFeed = CalendarFeed()
                try await fill(&feed, limit)
                let text: String = CalendarEntry.calendar(named: name, feed.entries)
                let revision: String = EntityTags.revision(of: Array(text.utf8))
                var response: Response =
                    tags.alreadyHas(revision) ? Response(status: 304) : Response(calendar: text)
                response.add("ETag", EntityTags.tag(revision))
                return response
            }.value
        }
    }
}
