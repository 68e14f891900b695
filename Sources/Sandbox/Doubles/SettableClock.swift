import Domain
import Synchronization

/// A clock that follows another until it is frozen, and then moves only when it is set.
package final class SettableClock: WallClock {
    private let base: (any WallClock)?
    private let frozen: Mutex<Instant?>
    private let moved = Signal()

    package init(following base: any WallClock) {
        self.base = base
        frozen = Mutex(nil)
    }

    package init(frozenAt instant: Instant) {
        base = nil
        frozen = Mutex(instant)
    }

    package var now: Instant { frozen.withLock { $0 } ?? base?.now ?? .earliest }
    var isFrozen: Bool { frozen.withLock { $0 != nil } }

    /// Wakes whoever sleeps until then. `nil` thaws the clock.
    package func freeze(at instant: Instant?) {
        frozen.withLock { $0 = instant }
        moved.fire()
    }

    package func sleep(until instant: Instant) async {
        while case let mark = moved.mark, now < instant, !Task.isCancelled {
            if let base, !isFrozen {
                await race {
                    await self.moved.wait(since: mark)
                } against: {
                    await base.sleep(until: instant)
                }
            } else {
                await moved.wait(since: mark)
            }
        }
    }
}
