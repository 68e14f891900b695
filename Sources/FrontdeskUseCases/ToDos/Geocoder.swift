import Domain

/// Finds where an address is.
package protocol Geocoder: Sendable {
    /// `nil` if there is no such place.
    func coordinate(of address: String) async throws(GeocoderFailure) -> Coordinate?
}

package struct GeocoderFailure: Error, Equatable {
    /// A sentence for the user.
    package let reason: String

    package init(_ reason: String) { self.reason = reason }
}
