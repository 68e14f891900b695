import Domain
import FrontdeskJSON

extension Cause: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("type", kind.rawValue)
            json.member("id", id)
        }
    }

    init?(stored fields: inout FieldReader) {
        let cause = fields.read("cause") { value, fields in
            fields.nested(value, named: "cause") { inner in
                let kind = inner.text("type").value.flatMap { Kind(rawValue: $0.clipped) }
                let id = inner.requiredID("id")
                if kind == nil { inner.reject("type", .invalid, "is not a known cause.") }
                return kind.map { .value(Cause($0, id: id)) } ?? .absent
            }
        }
        guard let cause = cause.value else { return nil }
        self = cause
    }
}
