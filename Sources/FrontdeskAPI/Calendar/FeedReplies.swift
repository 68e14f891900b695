import Domain
import FrontdeskHTTP
import FrontdeskUseCases

extension Response {
    static let calendarType: String = "text/calendar; charset=utf-8"
}

extension RequestContext {
    /// Streams a feed, or answers 304 without writing it if it has not changed.
    func feed(_ feed: CalendarFeed) async throws -> Response {
        let limit = readLimit()
        let outline = try await lane.exports.withPermit {
            try await Task(executorPreference: lane.renderer) { try await feed.outline(until: limit) }.value
        }
        let opening = CalendarEntry.opening(name: feed.deskName, isEmpty: outline.isEmpty)
        let revision = EntityTags.revision(of: opening + String(outline.revision).utf8)
        var response = Response(status: 304)
        if !EntityTags(request).alreadyHas(tag: EntityTags.tag(revision)) {
            response = try stream(feed, opening: opening, within: outline.reach)
        }
        response.add("ETag", EntityTags.tag(revision))
        return response
    }

    private func stream(_ feed: CalendarFeed, opening: [UInt8], within reach: Duration) throws -> Response {
        let download = try lane.downloads.take()
        var response = Response(
            status: 200,
            body: .stream { send in
                defer { extendLifetime(download) }
                var piece = opening
                try await feed.forEachPage(within: reach, until: self.readLimit) { entries in
                    try await self.access.authenticator.requireStillValid(self.caller)
                    piece += await Task(executorPreference: self.lane.renderer) { entries.flatMap(\.bytes) }
                        .value
                    return await send(&piece)
                }
                piece += CalendarEntry.closing
                _ = await send(&piece)
            })
        response.add("Content-Type", Response.calendarType)
        return response
    }
}
