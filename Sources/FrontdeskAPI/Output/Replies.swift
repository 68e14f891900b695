import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWaiting
import FrontdeskWire

extension Response {
    package static var noContent: Response { Response(status: 204) }

    package static func json(capacity: Int = 0, _ write: (inout JSONWriter) -> Void) -> Response {
        Response(contentType: "application/json", bytes: JSONWriter.bytes(capacity: capacity, write))
    }
}

extension RequestContext {
    /// The reply to a read, which heeds `If-Match` and `If-None-Match`.
    func found(_ resource: some Representation, at now: Instant) throws(Refusal) -> Response {
        let tags = EntityTags(request)
        guard tags.isConditional else { return ok(resource, at: now) }
        guard tags.expects(resource.revision(at: now)) else { throw .preconditionFailed }
        let tag = tag(of: resource, from: rendering(at: now))
        guard tags.alreadyHas(tag: tag) else { return ok(resource, at: now) }
        var response = Response(status: 304)
        response.add("ETag", tag)
        return response
    }

    func ok(_ resource: some Representation, at now: Instant) -> Response {
        let rendering = rendering(at: now)
        var response = Response.json { resource.write(to: &$0, from: rendering) }
        response.add("ETag", tag(of: resource, from: rendering))
        return response
    }

    private func tag(of resource: some Representation, from rendering: RenderContext) -> String {
        EntityTags.tag(resource.revision(at: rendering.now), under: resource.circumstances(in: rendering))
    }

    func created(_ resource: some Representation, at now: Instant) -> Response {
        var response = ok(resource, at: now)
        var location = Array(baseURL.path.utf8)
        location.reserveCapacity(128)
        resource.writePath { location += $0 }
        response.status = 201
        response.add("Location", String(decoding: location, as: UTF8.self))
        return response
    }
}

extension RequestContext {
    /// Larger pages are written away from the network loop. For smaller ones, changing threads would cost a third of
    /// the writing.
    private static let largestPageOnTheLoop: Int = 128 << 10
    /// A row's JSON has about this many bytes besides its texts.
    private static let rowOverhead: Int = 900
    /// A client that has stopped sending has most likely left, but may be listening, as `nc` does.
    private static let patienceAfterHangUp: Duration = .seconds(1)

    typealias Fetch<Item: Sendable> = @Sendable (PageRequest, ReadLimit) async throws -> Page<Item>

    func list<Item: WireResource>(_ paging: Paging, at now: Instant, fetch: @escaping Fetch<Item>)
        async throws -> Response
    {
        let rendering = rendering(at: now)
        return try await list(paging, as: CSV(of: Item.kind), fetch: fetch) {
            $1.write(to: &$0, from: rendering)
        }
    }

    func list<Item>(
        _ paging: Paging, as csv: @autoclosure () -> CSV?, fetch: @escaping Fetch<Item>,
        write: @escaping @Sendable (inout JSONWriter, Item) -> Void
    ) async throws -> Response {
        if paging.format == .csv
            || (paging.format == nil && request.accepts("text/csv") && !request.accepts("application/json")),
            var csv = csv()
        {
            csv.delimiter = paging.delimiter
            return try await stream(csv, after: paging.page.after, fetch: fetch, write: write)
        }
        let limit = readLimit()
        var (response, next) = try await lane.pages.withPermit {
            let page = try await fetch(paging.page, limit)
            let size = page.textByteCount + Self.rowOverhead * page.items.count
            let render: @Sendable () -> Response = {
                .json(capacity: size) { $0.array(page.items, write) }
            }
            return (
                size > Self.largestPageOnTheLoop
                    ? await Task(executorPreference: lane.renderer) { render() }.value : render(),
                page.next
            )
        }
        if let next {
            let kept = try queryPairs().filter { NormalizedName($0.name) != NormalizedName("cursor") }
            let query = (kept + [("cursor", Paging.text(for: next, order: paging.order))])
                .map { URLEncoding.encode($0.name) + ($0.value.map { "=" + URLEncoding.encode($0) } ?? "") }
            response.add(
                "Link", "<\(baseURL.path)\(request.path)?\(query.joined(separator: "&"))>; rel=\"next\"")
        }
        return response
    }

    /// Counts from now, so it covers the wait for a turn. Those ahead in the queue began earlier, and so end in time.
    func readLimit() -> ReadLimit {
        ReadLimit { [start = Uptime.now, timeout = limits.queryTimeout, hangUp] in
            let elapsed = Uptime.now - start
            return elapsed > timeout || hangUp.isClosed
                || (elapsed > Self.patienceAfterHangUp && hangUp.mark > 0)
        }
    }
}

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
                let page = try await fetch(PageRequest(limit: limit, after: cursor), readLimit())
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
        let first = try await piece(after: cursor, limit: 1)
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
