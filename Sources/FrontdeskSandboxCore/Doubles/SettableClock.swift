import Domain
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWaiting
import FrontdeskWire
import Synchronization

/// A clock that follows another until it is frozen, and then moves only when it is set.
package final class SettableClock: WallClock {
    private let base: any WallClock
    private let frozen = Mutex<Instant?>(nil)
    private let moved = Signal()

    package init(following base: any WallClock) { self.base = base }

    package var now: Instant { frozen.withLock { $0 } ?? base.now }
    /// Setting this clock stands for the passing of time.
    package var steadyNow: Instant { now }

    var isFrozen: Bool { frozen.withLock { $0 != nil } }

    /// Wakes whoever sleeps until then. `nil` thaws the clock.
    package func freeze(at instant: Instant?) {
        frozen.withLock { $0 = instant }
        moved.fire()
    }

    package func sleep(from _: Instant, until instant: Instant) async {
        while case let mark = moved.mark, now < instant, !Task.isCancelled {
            if isFrozen {
                await moved.wait(since: mark)
            } else {
                await moved.wait(since: mark, from: base.now, until: instant, on: base)
            }
        }
    }
}

extension SettableClock: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("now", now)
            json.member("isFrozen", isFrozen)
        }
    }
}
