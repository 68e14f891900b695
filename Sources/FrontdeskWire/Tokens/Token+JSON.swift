import Domain
import FrontdeskJSON

extension TokenInput {
    package static let readOnlyFields: [ReadOnlyField] =
        ReadOnlyField.ofEveryResource + [
            ReadOnlyField("lastUsedAt"), ReadOnlyField("secret", initially: .null),
        ]

    package init(_ fields: consuming FieldReader, zone: Zone?) {
        self.init()
        self.fields = fields.patch(for: Token.Details.self)
        scopes = fields.scopes()
        expiresAt = fields.instant("expiresAt", in: zone).value
        feed = fields.feed()
        fields.ignore(Self.readOnlyFields)
        validation = fields.finish()
    }
}

extension Token: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/tokens/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, from rendering: RenderContext) {
        writeShownDetails(to: &json, keepingFraction: false)
    }

    package func writeStoredDetails(to json: inout JSONWriter) {
        writeShownDetails(to: &json, keepingFraction: true)
        json.member("secretHash", secretHash)
    }

    package init(stored fields: inout FieldReader, metadata: Metadata) {
        var details = Details.stored(in: &fields)
        details.scopes = fields.scopes()
        details.feed = fields.feed()
        self.init(
            metadata: metadata, details: details,
            secretHash: fields.requiredText("secretHash"),
            lastUsedAt: fields.instant("lastUsedAt", keepingFraction: true).value)
    }

    private func writeShownDetails(to json: inout JSONWriter, keepingFraction: Bool) {
        details.writeFields(to: &json)
        json.member("scopes", details.scopes.map(\.rawValue))

        json.member("feed", details.feed)
        json.member("lastUsedAt", lastUsedAt, keepingFraction: keepingFraction)
    }
}

extension FeedFilter: JSONWritable {
    /// Reads a feed's query, or the `feed` of a token.
    package init(_ fields: inout FieldReader) {
        self.init(kinds: fields.types(among: Self.possibleKinds), tags: fields.tags())
    }

    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("types", kinds.map(\.rawValue))
            json.member("tag", tags.isEmpty ? nil : tags.joined(separator: ","))
        }
    }
}

extension FieldReader {
    fileprivate mutating func feed() -> FeedFilter? {
        read("feed") { value, fields in
            fields.nested(value, named: "feed", read: FeedFilter.init).map(Patch.value)
        }.value
    }

    /// Each once, in the order given.
    fileprivate mutating func scopes() -> [Scope] {
        let known = Scope.allCases.map(\.rawValue).joined(separator: ", ")
        return list("scopes", ofWhichEachIs: "one of \(known)") { Scope(rawValue: $0.lowercased()) }.value
            ?? []
    }
}
