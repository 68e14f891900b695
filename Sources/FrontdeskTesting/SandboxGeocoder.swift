import FrontdeskClient
import FrontdeskJSON
import FrontdeskWire

extension FrontdeskSandbox {
    /// Sets the only addresses that the geocoder finds, which at first are none. One that is not available fails every lookup.
    public func setGeocoder(addresses: [String: Frontdesk.Coordinate] = [:], isAvailable: Bool = true)
        async throws
    {
        let known: JSON = .object(addresses.map { JSON.Member($0.key, $0.value.json) })
        try await control(
            Call(
                .put, "/_sandbox/geocoder",
                body: members(["addresses": known, "mode": isAvailable ? "answer" : "fail"])))
    }

    /// Every address that the geocoder was asked for, in order.
    public func geocoderLookups() async throws -> [String] {
        try await control(Call(.get, "/_sandbox/geocoder")).read { $0.texts("lookups").value ?? [] }
    }
}
