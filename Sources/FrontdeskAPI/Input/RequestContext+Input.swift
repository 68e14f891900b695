import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskWire

extension RequestContext {
    /// The body's fields, for an input that carries their faults on to its own validation.
    package func fields(isOptional: Bool = false) throws(Problem) -> FieldReader {
        let body = try body()
        return FieldReader(
            try body.members(isOptional: isOptional), firstIndexAfterLink: body.firstIndexAfterLink)
    }

    /// What `read` makes of the body, if it finds no fault.
    package func optionalBody<Value>(_ read: (inout FieldReader) -> Value) throws -> Value {
        var fields = try fields(isOptional: true)
        let value = read(&fields)
        try fields.finish().requireValid()
        return value
    }

    func body() throws(Problem) -> RequestBody {
        try RequestBody(request.body, contentType: request.headers["content-type"])
    }

    /// Names that start with `_` are for defeating caches, and are ignored.
    func query<Value>(_ read: (inout FieldReader) -> Value) throws(Problem) -> Value {
        var fields = FieldReader(try queryPairs().map { JSON.Member($0.name, .string($0.value ?? "true")) })
        let value = read(&fields)
        let errors = fields.finish().errors
        guard errors.isEmpty else { throw Problem(.invalidQuery, errors: errors) }
        return value
    }

    func queryPairs() throws(Problem) -> [(name: String, value: String?)] {
        guard !request.query.isEmpty else { return [] }
        do {
            return try URLEncoding.pairs(in: Array(request.query.utf8)).filter {
                $0.name.utf8.first != UInt8(ascii: "_")
            }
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
