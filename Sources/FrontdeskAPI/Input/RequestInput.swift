import Domain
import FrontdeskBytes
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

extension RequestContext {
    /// The fields of a new resource, for an input that carries their faults on to its own validation.
    /// - Parameter members: The body's, where the route has its own way of finding them.
    func fields(
        creating readOnly: [ReadOnlyField], members: [JSON.Member]? = nil
    ) throws(Problem) -> FieldReader {
        let body = try body()
        let members = if let members { members } else { try body.members() }
        var fields = reader(of: members, in: body)
        guard !fields.has("id"), !fields.has("createdAt") else { return fields }
        for field in readOnly { field.requireUnchanged(in: members, from: nil, &fields.validation) }
        return fields
    }

    /// The fields of a patch. One with an `id` is a fetched resource, whose read-only fields may be out of date.
    /// - Parameter current: Is called only if the body has a read-only field.
    func fields(
        patching readOnly: [ReadOnlyField], of current: () async throws -> some Representation
    ) async throws -> FieldReader {
        let body = try body()
        let members = try body.members()
        var fields = reader(of: members, in: body)
        guard !fields.has("id"), readOnly.contains(where: { $0.isAmong(members) }) else { return fields }
        let resource = try await current()
        let shown = try JSON(
            parsing: JSONWriter.bytes { resource.write(to: &$0, from: rendering(at: clock.now)) })
        for field in readOnly { field.requireUnchanged(in: members, from: shown, &fields.validation) }
        return fields
    }

    /// Refuses what a form has probably cut off a link, like the `id` of `text=https://example.com/?size=2&id=77`.
    private func reader(of members: [JSON.Member], in body: RequestBody) -> FieldReader {
        var fields = FieldReader(members, now: clock.now)
        for member in members.dropFirst(body.firstIndexAfterLink ?? members.count).prefix(
            FieldReader.maximumUnknown)
        {
            fields.reject(
                member.name.cut(to: 64), .unknownField,
                "follows a link's ?, so it looks like a part of that link, which a form cuts at each &. "
                    + "Use curl's --data-urlencode, or send JSON.")
        }
        return fields
    }

    /// What `read` makes of the body, if it finds no fault.
    package func optionalBody<Value>(_ read: (inout FieldReader) -> Value) throws -> Value {
        let body = try body()
        var fields = reader(of: try body.members(isOptional: true), in: body)
        let value = read(&fields)
        try fields.finish().requireValid()
        return value
    }

    func body() throws(Problem) -> RequestBody {
        try RequestBody(request.body, contentType: request.headers["content-type"])
    }

    /// An unknown name that starts with `_` is for defeating caches, and is ignored.
    func query<Value>(_ read: (inout FieldReader) -> Value) throws(Problem) -> Value {
        let pairs = try queryPairs()
        var fields = FieldReader(pairs.map { JSON.Member($0.name, .string($0.value ?? "true")) })
        let value = read(&fields)
        fields.ignoreUnread(where: \.defeatsCaches)
        let errors = fields.finish().errors
        guard errors.isEmpty else { throw Problem(.invalidQuery, errors: errors) }
        return value
    }

    func queryPairs() throws(Problem) -> [(name: String, value: String?)] {
        guard !request.query.isEmpty else { return [] }
        do {
            return try URLEncoding.pairs(in: Array(request.query.utf8))
        } catch {
            throw Problem(
                .invalidQuery,
                "\(error.name) has a % that does not start an escape of UTF-8. Write % itself as %25.")
        }
    }

    /// How long `Prefer: wait=N` asks to wait, in seconds (RFC 7240). What cannot be read is ignored.
    var preferredWait: Int? {
        for preference in request.unescapedItems(of: "prefer") ?? [] {
            let parts = preference.lowercased().items(separatedBy: ";").first?.items(separatedBy: "=") ?? []
            guard parts.count == 2, parts[0] == "wait", case let digits = parts[1].filter({ $0 != "\"" }),
                !digits.isEmpty, digits.utf8.allSatisfy(\.isDigit)
            else { continue }
            return min(Int(digits) ?? .max, 30)
        }
        return nil
    }
}

extension String {
    var defeatsCaches: Bool { utf8.first == UInt8(ascii: "_") }
}

extension RequestContext {
    /// What the request's `If-Match`, `If-None-Match` and `Idempotency-Key` ask of a write.
    /// - Parameter members: The body's, where the route has its own way of finding them.
    func conditions(for members: [JSON.Member]? = nil) throws(Problem) -> Conditions {
        var conditions = Conditions(idempotencyKey: try idempotencyKey(members))
        let tags = EntityTags(request)
        if tags.isConditional { conditions.allowsRevision = tags.allowsWrite }
        return conditions
    }

    private func idempotencyKey(_ members: [JSON.Member]?) throws(Problem) -> IdempotencyKey? {
        guard request.method == .post, let value = request.headers["idempotency-key"] else { return nil }
        let name = value.hasPrefix("\"") ? (try? JSON(parsing: Array(value.utf8)))?.string : value
        guard let name,
            let key = IdempotencyKey(
                name: name, callerID: caller.isGuest ? IdempotencyKey.guestCallerID : caller.token?.id,
                fingerprint: try fingerprint(members))
        else {
            throw .badRequest(
                "Idempotency-Key must be 1 to 255 characters of printable ASCII, such as a UUID.")
        }
        guard !caller.isGuest || name.utf8.count >= IdempotencyKey.shortestForGuests else {
            throw .badRequest(
                "Here an Idempotency-Key needs at least 16 characters that nobody can guess, such as a UUID.")
        }
        return key
    }

    /// The order of members and of query names does not count, since a client that encodes a request again
    /// may change it. Fingerprints are stored, so this must keep giving the same ones.
    private func fingerprint(_ members: [JSON.Member]?) throws(Problem) -> String {
        let query = JSON.object(
            try queryPairs().filter { !$0.name.defeatsCaches }.map {
                JSON.Member($0.name, .string($0.value ?? ""))
            })
        let body = if let members { members } else { try body().members(isOptional: true) }
        let parts = [
            .string(pattern), .array(parameters.map { .string($0.lowercased()) }), query, .object(body),
        ]
        let digest = SHA256.digest(
            JSONWriter.bytes(JSON.array(parts).sorted.write))
        return String(digest.prefix(16).reduce(0) { $0 << 8 | UInt128($1) }, radix: 16)
    }
}

extension JSON {
    fileprivate var sorted: JSON {
        switch self {
        case .array(let elements): .array(elements.map(\.sorted))
        case .object(let members):
            .object(
                members.map { Member($0.name, $0.value.sorted) }.sorted {
                    $0.name.utf8.lexicographicallyPrecedes($1.name.utf8)
                })
        case .null, .bool, .number, .string: self
        }
    }
}
