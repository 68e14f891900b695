import Dispatch

/// A reading of the monotonic clock. Unlike `ContinuousClock.Instant` its layout is known at compile time,
/// which matters for a value that every request handles several times.
package struct Uptime: Equatable, Sendable {
    let nanoseconds: UInt64

    package static var now: Uptime { Uptime(nanoseconds: DispatchTime.now().uptimeNanoseconds) }

    package func microseconds(since earlier: Uptime) -> Int {
        Int(Int64(bitPattern: nanoseconds &- earlier.nanoseconds) / 1000)
    }

    package static func - (later: Uptime, earlier: Uptime) -> Duration {
        .microseconds(later.microseconds(since: earlier))
    }
}
