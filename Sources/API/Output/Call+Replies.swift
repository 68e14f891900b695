import Domain
import HTTP
import JSON

extension Response {
    package static var noContent: Response { Response(status: 204) }

    package static func json(status: Int = 200, _ write: (inout JSONWriter) -> Void) -> Response {
        Response(status: status, contentType: "application/json", bytes: JSONWriter.bytes(write))
    }
}

extension Call {
    /// Pages longer than this are written away from the network loop.
    private static let shortPageLength = 32

    /// The reply to a read, which heeds `If-Match` and `If-None-Match`.
    func found(_ resource: some Presentable, at now: Instant) throws(Refusal) -> Response {
        let tags = EntityTags(request)
        guard tags.isConditional else { return ok(resource, at: now) }
        let revision = resource.revision(at: now)
        guard tags.expects(revision) else { throw .preconditionFailed }
        guard tags.alreadyHas(revision) else { return ok(resource, at: now) }
        var response = Response(status: 304)
        response.add("ETag", EntityTags.tag(revision))
        return response
    }

    func ok(_ resource: some Presentable, at now: Instant) -> Response {
        var response = Response.json { resource.write(to: &$0, from: Viewpoint(site: site, now: now)) }
        response.add("ETag", EntityTags.tag(resource.revision(at: now)))
        return response
    }

    func created(_ resource: some Presentable, at now: Instant) -> Response {
        var response = ok(resource, at: now)
        var location = Array(site.path.utf8)
        location.reserveCapacity(128)
        resource.writePath { location += $0 }
        response.status = 201
        response.add("Location", String(decoding: location, as: UTF8.self))
        return response
    }

    func list(
        _ fetch: @autoclosure () async throws -> Page<some Presentable>, _ paging: Paging, at now: Instant
    ) async throws -> Response {
        let viewpoint = Viewpoint(site: site, now: now)
        return try await list(await fetch(), paging) { $1.write(to: &$0, from: viewpoint) }
    }

    func list<Item>(
        _ fetch: @autoclosure () async throws -> Page<Item>, _ paging: Paging,
        write: @escaping @Sendable (inout JSONWriter, Item) -> Void
    ) async throws -> Response {
        var (response, next) = try await pages.pass {
            let page = try await fetch()
            let render: @Sendable () -> Response = { .json { $0.array(page.items, write) } }
            return (
                page.items.count > Self.shortPageLength ? await Task.detached { render() }.value : render(),
                page.next
            )
        }
        if let next {
            let kept = try queryPairs().filter { Spelling($0.name) != Spelling("cursor") }
            let query = (kept + [("cursor", Paging.text(for: next, order: paging.order))])
                .map { URLEncoding.encode($0.name) + ($0.value.map { "=" + URLEncoding.encode($0) } ?? "") }
            response.add(
                "Link", "<\(site.path)\(request.path)?\(query.joined(separator: "&"))>; rel=\"next\"")
        }
        return response
    }
}
