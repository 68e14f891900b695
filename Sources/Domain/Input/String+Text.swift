// These work on scalars and bytes: one `Character` can be a megabyte of combining marks.
extension String {
    package var isBlank: Bool { unicodeScalars.allSatisfy(\.isWhitespace) }

    var holdsNUL: Bool {
        var text = self
        return text.withUTF8 { $0.contains(0) }
    }

    /// Without white space at either end.
    package var trimmed: String {
        guard let first = unicodeScalars.firstIndex(where: { !$0.isWhitespace }),
            let last = unicodeScalars.lastIndex(where: { !$0.isWhitespace })
        else { return "" }
        let end = unicodeScalars.index(after: last)
        return first == startIndex && end == endIndex ? self : String(unicodeScalars[first..<end])
    }

    /// For comparing with a word: too short to take long, and too long to become equal to one. Swift
    /// normalises strings to compare them, in a time that grows with the square of a run of combining marks.
    package var clipped: String {
        utf8.count <= 128 ? self : String(decoding: utf8.prefix(128), as: UTF8.self)
    }

    /// The candidate that this text is most likely a misspelling or a short form of, if any is near.
    package func nearest(in candidates: [String]) -> String? {
        let typed = Array(clipped.lowercased().utf8)
        return candidates.map { (name: $0, distance: editDistance(typed, Array($0.lowercased().utf8))) }
            .filter { name, distance in
                2 * distance < typed.count + name.utf8.count
                    || (typed.count > 2 && typed.count + distance == name.utf8.count)
            }
            .min { $0.distance < $1.distance }?.name
    }
}

extension Unicode.Scalar {
    fileprivate var isWhitespace: Bool {
        isASCII ? self == " " || (0x09...0x0D).contains(value) : properties.isWhitespace
    }
}

/// Insertions and deletions only, so that a name is near those that contain it: `due` is near `dueDate`.
private func editDistance(_ source: [UInt8], _ target: [UInt8]) -> Int {
    var above = Array(0...target.count)
    for (row, byte) in source.enumerated() {
        var costs = [row + 1]
        for (column, other) in target.enumerated() {
            costs.append(byte == other ? above[column] : 1 + min(above[column + 1], costs[column]))
        }
        above = costs
    }
    return above[target.count]
}
