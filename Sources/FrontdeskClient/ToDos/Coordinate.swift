import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// A place on Earth.
    public struct Coordinate: Hashable, Codable, Sendable {
        /// In degrees, from -90 to 90.
        public var latitude: Double
        /// In degrees, from -180 to 180.
        public var longitude: Double

        /// Makes a coordinate. A call refuses one that is out of range.
        public init(latitude: Double, longitude: Double) {
            self.latitude = latitude
            self.longitude = longitude
        }
    }
}

extension Frontdesk.Coordinate: Argument {
    init?(_ fields: inout FieldReader) {
        guard let latitude = fields.number("latitude").value, let longitude = fields.number("longitude").value
        else { return nil }
        self.init(latitude: latitude, longitude: longitude)
    }

    package var json: JSON { .object(members(["latitude": latitude, "longitude": longitude])) }
}
