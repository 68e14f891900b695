/// Version 7 UUIDs: 48 bits of time, a 12-bit counter, and 62 random bits (RFC 9562, section 6.2).
package struct IDGenerator: Sendable {
    private let random: @Sendable () -> UInt64

    package init(random: @escaping @Sendable () -> UInt64 = { .random(in: .min ... .max) }) {
        self.random = random
    }

    /// An id greater than `last`. Lists are in id order, so a new row never appears behind a cursor,
    /// even when the clock has stepped back or another replica's runs ahead.
    package func id(at now: Instant, after last: ID) -> ID {
        let lastTick = (last.bits >> 80) << 12 | (last.bits >> 64) & 0xFFF
        let tick = max(UInt128(max(now.milliseconds, 0)) << 12, lastTick + 1)
        let high = (tick >> 12) << 16 | 0x7000 | tick & 0xFFF
        return ID(bits: high << 64 | UInt128((1 << 63) | (random() >> 2)))
    }
}

extension ID {
    package var isVersion7: Bool { (bits >> 76) & 0xF == 7 }

    /// Its first 48 bits, so a greater id never has an earlier time.
    package var time: Instant { Instant(milliseconds: Int64(bits >> 80)) }

    /// Whether `IDGenerator` can go on from this id for good. Its time ends in the year 10889, so one from
    /// after 9999 is stored like any other, but new ids do not follow it.
    package var leavesRoomForLaterIDs: Bool { time <= .latest }
}
