import Domain
import FrontdeskUseCases

/// Spares another geocoder: it remembers answers, asks once for an address that many want, keeps a pace,
/// and lets only so many lookups wait.
package actor ThrottledGeocoder: Geocoder {
    private static let cacheSize = 10_000
    private static let foundLifetime: Duration = .hours(24)
    /// Short, because the map may be mended.
    private static let notFoundLifetime: Duration = .seconds(600)

    private let geocoder: any Geocoder
    private let clock: any WallClock
    private let interval: Duration
    private let maximumLookups: Int
    private var cache: [String: (coordinate: Coordinate?, validity: Range<Instant>)] = [:]
    private var lookups: [String: Task<Result<Coordinate?, GeocoderFailure>, Never>] = [:]
    /// Ends, with the time, when the latest lookup may start.
    private var lastTurn: Task<Instant, Never>?

    /// - Parameter isPublic: Whether the server is shared with others, and so gets one request a second.
    package init(_ geocoder: any Geocoder, isPublic: Bool, clock: any WallClock) {
        self.geocoder = geocoder
        self.clock = clock
        interval = isPublic ? .seconds(1) : .zero
        maximumLookups = isPublic ? 8 : 64
    }

    package func coordinate(of address: String) async throws(GeocoderFailure) -> Coordinate? {
        if let known = cache[address], known.validity.contains(clock.now) { return known.coordinate }
        guard lookups[address] != nil || lookups.count < maximumLookups else {
            throw GeocoderFailure("Too many addresses are waiting for the geocoder.")
        }
        return try await (lookups[address] ?? startLookup(of: address)).value.get()
    }

    private func startLookup(of address: String) -> Task<Result<Coordinate?, GeocoderFailure>, Never> {
        let turn = Task { [lastTurn, clock, interval] in
            if let previous = await lastTurn?.value {
                let now = clock.now
                await clock.sleep(from: now, until: min(previous, now) + interval)
            }
            return clock.now
        }
        let lookup = Task<Result<Coordinate?, GeocoderFailure>, Never> {
            _ = await turn.value
            defer { lookups[address] = nil }
            do throws(GeocoderFailure) {
                let coordinate = try await geocoder.coordinate(of: address)
                remember(coordinate, for: address)
                return .success(coordinate)
            } catch {
                return .failure(error)
            }
        }
        (lastTurn, lookups[address]) = (turn, lookup)
        return lookup
    }

    private func remember(_ coordinate: Coordinate?, for address: String) {
        if cache.count >= Self.cacheSize,
            let stalest = cache.min(by: { $0.value.validity.upperBound < $1.value.validity.upperBound })
        {
            cache[stalest.key] = nil
        }
        let now = clock.now
        cache[address] = (
            coordinate, now..<now + (coordinate == nil ? Self.notFoundLifetime : Self.foundLifetime)
        )
    }
}
