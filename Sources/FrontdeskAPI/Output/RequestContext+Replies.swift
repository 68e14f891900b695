import Domain
import FrontdeskHTTP
import FrontdeskJSON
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
        let revision = revision(of: resource, at: now)
        guard tags.alreadyHas(revision) else { return ok(resource, at: now) }
        var response = Response(status: 304)
        response.add("ETag", EntityTags.tag(revision))
        return response
    }

    func ok(_ resource: some Representation, at now: Instant) -> Response {
        var response = Response.json {
            resource.write(to: &$0, from: rendering(at: now))
        }
        response.add("ETag", EntityTags.tag(revision(of: resource, at: now)))
        return response
    }

    private func revision(of resource: some Representation, at now: Instant) -> String {
        EntityTags.revision(resource.revision(at: now), under: resource.circumstances(in: rendering(at: now)))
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
