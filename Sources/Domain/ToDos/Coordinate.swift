/// A place on Earth, in degrees.
package struct Coordinate: Equatable, Sendable {
    static let latitudes: ClosedRange<Double> = -90...90
    static let longitudes: ClosedRange<Double> = -180...180

    package let latitude: Double
    package let longitude: Double

    package init?(latitude: Double, longitude: Double) {
        guard Self.latitudes.contains(latitude), Self.longitudes.contains(longitude) else { return nil }
        // Adding zero turns -0 into 0, as SQLite would.
        self.latitude = latitude + 0
        self.longitude = longitude + 0
    }
}

/// A coordinate as a client sent it. A patch may bring one half only.
package struct CoordinateInput: Equatable, Sendable {
    package var latitude: Patch<Double>
    package var longitude: Patch<Double>

    package init(latitude: Patch<Double>, longitude: Patch<Double>) {
        self.latitude = latitude
        self.longitude = longitude
    }

    package func applied(to current: Coordinate?, _ field: String, _ validation: inout Validation)
        -> Coordinate?
    {
        func degrees(_ value: Double?, _ name: String, in range: ClosedRange<Double>) -> Double? {
            validation.number(validation.require(value, "\(field).\(name)"), "\(field).\(name)", in: range)
        }
        let latitude = degrees(latitude.applied(to: current?.latitude), "latitude", in: Coordinate.latitudes)
        let longitude = degrees(
            longitude.applied(to: current?.longitude), "longitude", in: Coordinate.longitudes)
        guard let latitude, let longitude else { return nil }
        return Coordinate(latitude: latitude, longitude: longitude)
    }
}
