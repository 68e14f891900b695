import Domain
import FrontdeskBytes
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases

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
