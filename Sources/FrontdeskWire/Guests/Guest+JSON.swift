import Domain
import FrontdeskJSON

extension GuestInput {
    package static let readOnlyFields: [ReadOnlyField] =
        ReadOnlyField.ofEveryResource
        + ["bookingCount", "checkedInCount", "lateCount", "noShowCount"].map {
            ReadOnlyField(
                $0, "It follows from the guest's bookings and cancellations.", initially: .number("0"))
        }

    package init(_ fields: consuming FieldReader) {
        self.init(fields.patch(for: Guest.Details.self))
        fields.ignore(Self.readOnlyFields)
        validation = fields.finish()
    }
}

extension Guest: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/guests/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, from rendering: RenderContext) {
        details.writeFields(to: &json)
        json.member("bookingCount", counts.bookings)
        json.member("checkedInCount", counts.checkedIn)
        json.member("lateCount", counts.late)
        json.member("noShowCount", counts.noShows)
    }

    /// Her booking something is no edit of hers, so it fails nobody's `If-Match`.
    package func circumstances(in rendering: RenderContext) -> UInt64? {
        "\(counts.bookings) \(counts.checkedIn) \(counts.late) \(counts.noShows)".digest
    }

    package func writeStoredDetails(to json: inout JSONWriter) {
        details.writeFields(to: &json)
        json.member("isKept", isKept)
        json.member("linkKey", linkKey)
    }

    package init(stored fields: inout FieldReader, metadata: Metadata) {
        let key = fields.id("linkKey")
        self.init(
            metadata: metadata, details: .stored(in: &fields), isKept: fields.isTrue("isKept"),
            linkKey: fields.required("linkKey", key) ?? .min)
    }
}

extension GuestPage {
    package func write(to json: inout JSONWriter, from rendering: RenderContext) {
        json.object { json in
            json.member("name", guest.details.name)
            json.member("email", guest.details.email)
            json.member("answers", JSON.object(answers.map { JSON.Member($0.name, $0.value.json) }))
            json.name("bookings")
            json.array(bookings) { $1.write(to: &$0, from: rendering) }
        }
    }
}
