import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases

/// Asks a Nominatim or Photon server, once for each call.
package struct WebGeocoder: Geocoder {
    package enum Provider: String, CaseIterable, Sendable {
        case nominatim, photon

        package var publicHost: String {
            self == .nominatim ? "nominatim.openstreetmap.org" : "photon.komoot.io"
        }
    }

    private static let timeout: Duration = .seconds(10)

    private let provider: Provider
    private let baseURL: String
    private let client: HTTPClient
    private let version: String

    /// - Parameter baseURL: Without a query, or a slash at the end.
    package init(_ provider: Provider, baseURL: String, client: HTTPClient, version: String) {
        self.provider = provider
        self.baseURL = baseURL
        self.client = client
        self.version = version
    }

    package func coordinate(of address: String) async throws(GeocoderFailure) -> Coordinate? {
        let call = HTTPClient.Call(
            url: url(for: address),
            headers: ["User-Agent: Frontdesk/\(version)", "Accept: application/json"], timeout: Self.timeout)
        let reply: HTTPClient.Reply
        do { reply = try await client.perform(call) } catch {
            throw GeocoderFailure("The geocoder \(error.explanation).")
        }
        return try coordinate(in: reply)
    }

    func url(for address: String) -> String {
        let route = provider == .nominatim ? "search?format=jsonv2&" : "api?"
        return "\(baseURL)/\(route)limit=1&q=\(URLEncoding.encode(address))"
    }

    func coordinate(in reply: HTTPClient.Reply) throws(GeocoderFailure) -> Coordinate? {
        guard reply.status == 200 else {
            throw GeocoderFailure("The geocoder answered with status \(reply.status).")
        }
        let json = reply.body.flatMap { try? JSON(parsing: $0) }
        guard let matches = (provider == .nominatim ? json : json?["features"])?.elements else {
            throw GeocoderFailure("The geocoder's answer is not a list of places.")
        }
        guard let match = matches.first else { return nil }
        // GeoJSON puts the longitude first.
        let pair: [JSON?] =
            provider == .nominatim
            ? [match["lon"], match["lat"]] : match["geometry"]?["coordinates"]?.elements ?? []
        guard pair.count >= 2, let longitude = pair[0]?.double, let latitude = pair[1]?.double,
            let coordinate = Coordinate(latitude: latitude, longitude: longitude)
        else { throw GeocoderFailure("The geocoder's answer has no coordinate on Earth.") }
        return coordinate
    }
}
