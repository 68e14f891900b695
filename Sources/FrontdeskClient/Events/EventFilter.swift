import Domain
import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// Which events a list or a search for the next available one looks at. By default it is all of them.
    public struct EventFilter: Hashable, Codable, Sendable {
        /// Keeps to those that start then or later.
        public var from: Date?
        /// Keeps to those that start earlier.
        public var before: Date?
        /// Each of its words must start a word of the event.
        public var text: String?
        /// The event must have them all.
        public var tags: [String]
        /// Keeps to those that this person leads, in any letter case.
        public var host: String?
        /// The size of a party that must fit.
        public var seats: Int?

        /// Makes a filter from those of its fields that are given.
        public init(
            from: Date? = nil, before: Date? = nil, text: String? = nil, tags: [String] = [],
            host: String? = nil, seats: Int? = nil
        ) {
            self.from = from
            self.before = before
            self.text = text
            self.tags = tags
            self.host = host
            self.seats = seats
        }

        var query: [JSON.Member] {
            members(["from": from, "before": before, "q": text, "tag": tags, "host": host, "seats": seats])
        }

        /// Whether the server would list the event.
        func includes(_ event: Event) -> Bool {
            let start = event.startDate.instant
            var fields = FieldReader(event.details.fields)
            let details = Domain.Event.Details(stored: &fields)
            return start >= from?.instant.droppingFraction ?? .earliest
                && before.map { start < $0.instant.droppingFraction } ?? true
                && event.seatsLeft >= seats ?? 0
                && (host?.isBlank ?? true || host?.trimmed.tagKey == event.host?.tagKey)
                && Search(text: text, tags: tags.map(\.trimmed).filter { !$0.isEmpty }).matches(
                    details.searchedTexts, tags: details.tags)
        }
    }
}
