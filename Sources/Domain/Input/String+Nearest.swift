extension String {
    /// The candidate that this text is most likely a misspelling, a short form or a long form of, if any is near.
    package func nearest(in candidates: [String]) -> String? {
        let typed = clipped.comparable
        return candidates.map { (name: $0, distance: editDistance(typed, $0.comparable)) }
            .filter { name, distance in
                let known = name.comparable
                let (short, long) = typed.count < known.count ? (typed, known) : (known, typed)
                return distance <= max(long.count / 4, short.count > 2 ? 1 : 0)
                    || (short.count > 2
                        && (long.starts(with: short) || long.suffix(short.count) == short[...]))
            }
            .min { $0.distance < $1.distance }?.name
    }

    private var comparable: [UInt8] {
        lowercased().utf8.filter { $0 != UInt8(ascii: "_") && $0 != UInt8(ascii: "-") }
    }
}

/// How many slips of the hand lie between them: a letter added, dropped or replaced, or two letters swapped.
private func editDistance(_ source: [UInt8], _ target: [UInt8]) -> Int {
    var twoAbove = [Int]()
    var above = Array(0...target.count)
    for (row, byte) in source.enumerated() {
        var costs = [row + 1]
        for (column, other) in target.enumerated() {
            var cost =
                byte == other ? above[column] : 1 + min(above[column], above[column + 1], costs[column])
            if row > 0, column > 0, byte == target[column - 1], source[row - 1] == other {
                cost = min(cost, twoAbove[column - 1] + 1)
            }
            costs.append(cost)
        }
        twoAbove = above
        above = costs
    }
    return above[target.count]
}
