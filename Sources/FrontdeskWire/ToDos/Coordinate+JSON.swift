import Domain
import FrontdeskJSON

extension CoordinateInput {
    package init(_ fields: inout FieldReader) {
        self.init(latitude: fields.number("latitude"), longitude: fields.number("longitude"))
    }
}

extension FieldReader {
    mutating func coordinate(_ name: String) -> Patch<CoordinateInput> {
        read(name) { value, fields in
            value.string?.isBlank == true
                ? .null : fields.nested(value, named: name, read: CoordinateInput.init).map(Patch.value)
        }
    }
}

extension Coordinate {
    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("latitude", latitude)
            json.member("longitude", longitude)
        }
    }
}

extension JSONWriter {
    mutating func member(_ name: StaticString, _ coordinate: Coordinate?) {
        self.name(name)
        if let coordinate { coordinate.write(to: &self) } else { null() }
    }
}
