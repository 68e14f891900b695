import Domain
import FrontdeskSandboxCore
import FrontdeskUseCases
import TestSupport
import Testing

@testable import FrontdeskGateways

struct GeocoderTests {
    let clock = SettableClock(frozenAt: .noon)
    let server = ScriptedGeocoder(addresses: ["known": TestDesk.harbour].compactMapValues(\.self))

    func answer(_ provider: WebGeocoder.Provider, _ body: String) throws -> Coordinate? {
        let client = HTTPClient()
        client.close()
        return try WebGeocoder(provider, baseURL: "", client: client, version: "1").coordinate(
            in: .init(status: 200, retryAfter: nil, body: Array(body.utf8)))
    }

    @Test func eachProviderHasItsOwnShape() throws {
        #expect(try answer(.nominatim, #"[{"lat":"53.5000000","lon":"9.9000000"}]"#) == TestDesk.harbour)
        #expect(
            try answer(.photon, #"{"features":[{"geometry":{"coordinates":[9.9,53.5]}}]}"#)
                == TestDesk.harbour)
        #expect(try answer(.nominatim, "[]") == nil && answer(.photon, #"{"features":[]}"#) == nil)
    }

    @Test(
        arguments: WebGeocoder.Provider.allCases,
        ["<html>", #"{"error":{}}"#, #"[{"lat":"999","lon":"0"}]"#, #"{"features":[{}]}"#])
    func nonsenseIsAFailureAndNotANotFound(provider: WebGeocoder.Provider, body: String) {
        #expect(throws: GeocoderFailure.self) { try answer(provider, body) }
    }

    @Test func answersAreCachedNotFoundMoreBrieflyAndFailuresNever() async throws {
        let geocoder = ThrottledGeocoder(server, isPublic: false, clock: clock)
        server.set(mode: .fail)
        await #expect(throws: GeocoderFailure.self) { try await geocoder.coordinate(of: "known") }
        server.set(mode: .answer)
        for later in [Duration.zero, .seconds(599), .seconds(600), .hours(24)] {
            clock.freeze(at: Instant.noon + later)
            #expect(try await geocoder.coordinate(of: "known") == TestDesk.harbour)
            #expect(try await geocoder.coordinate(of: "other") == nil)
        }
        #expect(server.lookups == ["known", "known", "other", "other", "known", "other"])
    }

    @Test func anAnswerFromAClockThatWasAheadIsNotKeptForThatLong() async throws {
        let geocoder = ThrottledGeocoder(server, isPublic: false, clock: clock)
        for now in [Instant.noon + .hours(9000), .noon] {
            clock.freeze(at: now)
            _ = try await geocoder.coordinate(of: "other")
        }
        #expect(server.lookups.count == 2)
    }

    @Test func aPublicServerGetsOneRequestASecondFromABoundedQueue() async throws {
        let geocoder = ThrottledGeocoder(server, isPublic: true, clock: clock)
        _ = try await geocoder.coordinate(of: "first")
        await withTaskGroup { group in
            for number in 0..<9 {
                group.addTask { await (try? geocoder.coordinate(of: "\(number)") == nil) ?? false }
            }
            #expect(await group.next() == false)
            for second in 1...8 {
                #expect(server.lookups.count == second)
                clock.freeze(at: Instant.noon + .seconds(second))
                #expect(await group.next() == true)
            }
        }
    }
}
