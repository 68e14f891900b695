import Domain
import FrontdeskJSON

extension ClosureInput {
    package static let readOnlyFields: [ReadOnlyField] = ReadOnlyField.ofEveryResource

    package init(_ fields: consuming FieldReader) {
        self.init()
        from = fields.day("from")
        through = fields.day("through")
        self.fields = fields.patch(for: Closure.Details.self)
        fields.ignore(Self.readOnlyFields)
        validation = fields.finish()
    }
}

extension Closure: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/closures/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, from rendering: RenderContext) {
        writeStoredDetails(to: &json)
    }

    /// This is also all that guests see of it.
    package func writeStoredDetails(to json: inout JSONWriter) {
        json.member("from", details.days.lowerBound.description)
        json.member("through", details.days.upperBound.description)
        details.writeFields(to: &json)
    }

    package init(stored fields: inout FieldReader, metadata: Metadata) {
        self.init(metadata: metadata, details: .stored(in: &fields))
        let first = fields.day("from").value
        let last = fields.day("through").value
        guard let first, let last, first <= last else {
            fields.reject("through", .invalid, "must be a day, on or after from.")
            return
        }
        details.days = first...last
    }
}
