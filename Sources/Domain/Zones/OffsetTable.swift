/// An offset in seconds east of UTC, which holds at least until just before the Unix time `end`.
struct OffsetSpan {
    let offset: Int
    let end: Int
}

/// A zone's offsets: its listed transitions, and a rule for the time from the last of them on.
struct OffsetTable: Equatable {
    struct Transition: Equatable {
        /// In Unix time.
        let time: Int
        let offset: Int
    }

    /// What RFC 3339 can write: up to 23:59 either way. No zone has come near that.
    static let offsets: ClosedRange<Int> = -86_340...86_340

    let initial: Int
    /// In strictly ascending order.
    var transitions: [Transition] = []
    var rule: POSIXZoneRule?

    /// `time` is a Unix time in or near an `Instant`'s range. The span ends after it.
    func span(at time: Int) -> OffsetSpan {
        var low = 0
        var high = transitions.count
        while low < high {
            let middle: Int = (low + high) / 2
            if transitions[middle].time <= time { low = middle + 1 } else { high = middle }
        }
        let offset: Int = low == 0 ? initial : transitions[low - 1].offset
        if low < transitions.count { return OffsetSpan(offset: offset, end: transitions[low].time) }
        return rule?.span(at: time) ?? OffsetSpan(offset: offset, end: .max)
    }
}
