import Foundation

/// The pages of an event list that have been read, kept current by changes.
struct LiveEvents {
    let filter: Frontdesk.EventFilter
    /// In the server's order.
    private(set) var rows: [Frontdesk.Event] = []
    /// The row after which the next page starts, though it may since have moved or gone.
    private var end: Frontdesk.Event?
    private(set) var cursor: String?

    init(filter: Frontdesk.EventFilter) { self.filter = filter }

    mutating func append(_ page: [Frontdesk.Event], next: String?) {
        let ids: Set<UUID> = Set(page.map(\.id))
        rows = rows.filter { !ids.contains($0.id) } + page
        end = next == nil ? nil : page.last
        cursor = next
    }

    /// Whether the event belongs on one of the pages that have been read.
    func covers(_ event: Frontdesk.Event) -> Bool { filter.includes(event) && end?.isBefore(event) != true }

    /// An event that lies beyond the pages that have been read is left to its own page.
    mutating func set(_ id: UUID, to event: Frontdesk.Event?) {
        rows.removeAll { $0.id == id }
        guard let event, covers(event) else { return }
        rows.insert(event, at: rows.firstIndex(where: event.isBefore) ?? rows.endIndex)
    }
}
