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
        let offset = low == 0 ? initial : transitions[low - 1].offset
        if low < transitions.count { return OffsetSpan(offset: offset, end: transitions[low].time) }
        return rule?.span(at: time) ?? OffsetSpan(offset: offset, end: .max)
    }
}

// The file format is RFC 8536, section 3.
extension OffsetTable {
    init?(tzif: [UInt8]) {
        var file = ByteScanner(tzif[...])
        guard let first = TZifBlock(from: &file, timeSize: 4) else { return nil }
        if first.isVersion1 {
            guard file.isAtEnd else { return nil }
            self.init(first)
            return
        }
        // Later versions repeat the data with 64-bit times, and a slim file has it only there.
        guard let second = TZifBlock(from: &file, timeSize: 8), file.skip("\n") else { return nil }
        let footer = file.take { $0 != "\n" }
        guard file.skip("\n"), file.isAtEnd else { return nil }
        self.init(second)
        guard !footer.isEmpty else { return }
        guard let rule = POSIXZoneRule(parsing: footer) else { return nil }
        self.rule = rule
        bridge(to: rule)
    }

    /// Some versions of `zic` end a slim file with a transition that its footer contradicts, as for
    /// America/Ojinaga in 2022. The transition is right, so it holds until the rule next changes the clocks.
    private mutating func bridge(to rule: POSIXZoneRule) {
        guard let last = transitions.last,
            (Instant.earliest.seconds...Instant.latest.seconds).contains(Int64(last.time))
        else { return }
        let span = rule.span(at: last.time)
        guard span.offset != last.offset, span.end != .max else { return }
        transitions.append(Transition(time: span.end, offset: rule.span(at: span.end).offset))
    }

    private init?(_ block: TZifBlock) {
        guard let initial = block.offsets.first, block.offsets.allSatisfy(Self.offsets.contains),
            block.types.allSatisfy({ $0 < block.offsets.count }),
            zip(block.times, block.times.dropFirst()).allSatisfy({ $0 < $1 })
        else { return nil }
        let transitions = zip(block.times, block.types).map {
            Transition(time: $0, offset: block.offsets[Int($1)])
        }
        self.init(initial: initial, transitions: transitions)
    }
}

/// A header and its data, less the abbreviations and flags, which no offset depends on.
private struct TZifBlock {
    let isVersion1: Bool
    let times: [Int]
    /// For each time, an index into `offsets`.
    let types: ArraySlice<UInt8>
    let offsets: [Int]

    init?(from file: inout ByteScanner, timeSize: Int) {
        guard file.skip("TZif"), let version = file.take(16)?.first,
            version == 0 || ("2"..."9").contains(Unicode.Scalar(version)),
            let counts = file.take(24).map({ integers(in: $0, size: 4, every: 4) }),
            counts.allSatisfy({ $0 >= 0 })
        else { return nil }
        let flagCounts = counts[0...1]
        let leapCount = counts[2]
        let timeCount = counts[3]
        let typeCount = counts[4]
        let letterCount = counts[5]
        guard leapCount == 0, flagCounts.allSatisfy({ $0 == 0 || $0 == typeCount }),
            let times = file.take(timeCount * timeSize), let types = file.take(timeCount),
            let records = file.take(typeCount * 6), file.take(flagCounts.reduce(letterCount, +)) != nil
        else { return nil }
        isVersion1 = version == 0
        self.times = integers(in: times, size: timeSize, every: timeSize)
        self.types = types
        offsets = integers(in: records, size: 4, every: 6)
    }
}

/// The signed big-endian integer of `size` bytes at the start of each record.
private func integers(in bytes: ArraySlice<UInt8>, size: Int, every recordSize: Int) -> [Int] {
    stride(from: bytes.startIndex, to: bytes.endIndex, by: recordSize).map { start in
        bytes[start + 1..<start + size].reduce(Int(Int8(bitPattern: bytes[start]))) { $0 << 8 | Int($1) }
    }
}
