import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWaiting

extension RequestContext {
    /// Streams all of a list. Each page is a read of its own, and has ended before the client is waited for.
    func stream<Item>(
        _ csv: CSV, after cursor: Cursor?, fetch: @escaping Fetch<Item>,
        write: @escaping @Sendable (inout JSONWriter, Item) -> Void
    ) async throws -> Response {
        @Sendable func piece(after cursor: Cursor?, limit: Int) async throws -> (
            bytes: [UInt8], next: Cursor?
        ) {
            try await lane.exports.withPermit {
                let page: Page<Item> = try await fetch(PageRequest(limit: limit, after: cursor), readLimit())
                try await access.authenticator.requireStillValid(caller)
                return try await Task(executorPreference: lane.renderer) {
                    var bytes: [UInt8] = []
                    for item in page.items {
                        csv.append(try JSON(parsing: JSONWriter.bytes { write(&$0, item) }), to: &bytes)
                    }
                    return (bytes, page.next)
                }.value
            }
        }
        // A list that cannot be read at all gets its problem, and not a broken file.
        let first: (bytes: [UInt8], next: Cursor?) = try await piece(after: cursor, limit: 1)
        let download = try lane.downloads.take()
        var response = Response(
            status: 200,
            body: .stream { send in
                defer { extendLifetime(download) }
                var bytes = csv.header + first.bytes
                var next: Cursor? = first.next
                while await send(&bytes), let cursor = next {
                    (bytes, next) = try await piece(after: cursor, limit: 250)
                }
            })
        response.add("Content-Type", "text/csv; charset=utf-8")
        response.add("Content-Disposition", "attachment; filename=\"\(csv.name).csv\"")
        response.add("X-Accel-Buffering", "no")
        response.cacheControl = "no-store"
        return response
    }
}
