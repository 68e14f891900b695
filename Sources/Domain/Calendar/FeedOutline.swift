/// What a calendar feed can show.
package protocol FeedItem: Resource {
    /// How far its date is from `now`, in either direction.
    func distance(from now: Instant) -> Duration
    /// The texts that make up the bulk of its entry.
    var feedTexts: [String?] { get }
}

extension Event: FeedItem {
    /// An event that is under way has none.
    package func distance(from now: Instant) -> Duration {
        details.startDate >= now
            ? details.startDate - now : details.endDate ?? .earliest > now ? .zero : now - details.startDate
    }

    package var feedTexts: [String?] {
        [details.title, details.description, details.locationName, details.address] + details.tags
    }
}

extension ToDo: FeedItem {
    package func distance(from now: Instant) -> Duration {
        let due = details.dueDate?.instant ?? now
        return max(due - now, now - due)
    }

    package var feedTexts: [String?] {
        [details.title, details.description, details.locationName, details.address] + details.tags
    }
}

/// Which entries a calendar feed holds, without their text. A feed that would be too large drops its farthest dates.
package struct FeedOutline: Sendable {
    fileprivate struct Entry {
        let distance: Duration
        let size: Int
        let revision: UInt64
    }

    /// Entries in order of their distance from the present.
    package struct Run {
        fileprivate private(set) var entries: [Entry] = []
        /// The distance of the first entry that found no room.
        fileprivate private(set) var cutoff: Duration?
        private var size: Int = 0
        private let now: Instant

        package init(at now: Instant) { self.now = now }

        /// Returns `false` once the feed has no room for anything farther.
        package mutating func add(_ item: some FeedItem) -> Bool {
            let textSize = item.feedTexts.reduce(0) { $0 + ($1?.utf8.count ?? 0) }
            // Folding its lines makes a text a little longer.
            let entry = Entry(
                distance: item.distance(from: now), size: entrySize + textSize + textSize / 16,
                revision: item.metadata.revisionBits)
            return add(entry)
        }

        /// Entries of one date stay together.
        fileprivate mutating func add(_ entry: Entry) -> Bool {
            size += entry.size
            if size > sizeLimit, let last = entries.last, last.distance < entry.distance {
                cutoff = entry.distance
                return false
            }
            entries.append(entry)
            return true
        }
    }

    /// How far back a feed's events go.
    package static let past: Duration = .hours(30 * 24)
    private static let sizeLimit: Int = 4 << 20
    /// The most that an entry takes besides its texts.
    private static let entrySize: Int = 250

    private var kept: [Entry] = []
    private var cutoff: Duration?

    package init() {}

    /// The distance of the farthest entry.
    package var reach: Duration { kept.last?.distance ?? .zero }
    package var isEmpty: Bool { kept.isEmpty }
    /// Differs whenever an entry has come, gone or changed.
    package var revision: UInt64 { kept.reduce(0) { $0 &+ $1.revision &* ($1.revision >> 29 | 1) } }

    package mutating func add(_ run: Run) {
        let cutoff = [cutoff, run.cutoff].compactMap(\.self).min()
        var merged = Run(at: .earliest)
        for entry in (kept + run.entries).sorted(by: { $0.distance < $1.distance }) {
            guard cutoff.map({ entry.distance < $0 }) ?? true, merged.add(entry) else { break }
        }
        kept = merged.entries
        self.cutoff = merged.cutoff ?? cutoff
    }
}
