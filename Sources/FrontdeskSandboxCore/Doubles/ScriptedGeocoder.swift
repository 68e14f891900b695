import Domain
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire
import Synchronization

/// A geocoder that knows only the addresses that it is given.
package final class ScriptedGeocoder: Geocoder {
    package enum Mode: String, CaseIterable, Sendable {
        case answer, fail
    }

    private struct State {
        var mode = Mode.answer
        var addresses: [String: Coordinate] = [:]
        var lookups: [String] = []
    }

    private let state: Mutex<State>

    package init(addresses: [String: Coordinate] = [:]) { state = Mutex(State(addresses: addresses)) }

    package var mode: Mode { state.withLock { $0.mode } }
    package var addresses: [String: Coordinate] { state.withLock { $0.addresses } }
    /// Every address that it was asked for, in order.
    package var lookups: [String] { state.withLock { $0.lookups } }

    package func coordinate(of address: String) async throws(GeocoderFailure) -> Coordinate? {
        let (mode, coordinate) = state.withLock { state in
            state.lookups.append(address)
            return (state.mode, state.addresses[address])
        }
        guard mode == .answer else { throw GeocoderFailure("The geocoder is set to fail.") }
        return coordinate
    }

    /// Keeps what is not given.
    package func set(mode: Mode?, addresses: [String: Coordinate]? = nil) {
        state.withLock { ($0.mode, $0.addresses) = (mode ?? $0.mode, addresses ?? $0.addresses) }
    }

    func reset() { state.withLock { $0 = State() } }
}

extension ScriptedGeocoder: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("mode", mode.rawValue)
            json.name("addresses")
            json.object { json in
                for (address, place) in addresses.sorted(by: { $0.key < $1.key }) {
                    json.name(text: address)
                    place.write(to: &json)
                }
            }
            json.member("lookups", lookups)
        }
    }
}
