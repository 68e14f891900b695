import Domain
import FrontdeskStorage

/// A calendar that apps subscribe to. It is read twice, a page at a time: once for its `FeedOutline`, which is
/// enough to tell whether it has changed, and once for its text.
package struct CalendarFeed: Sendable {
    private static let pageLength: Int = 100

    package let deskName: String
    private let filter: FeedFilter
    private let isForGuests: Bool
    private let context: UseCaseContext
    private let now: Instant

    package init(_ filter: FeedFilter, isForGuests: Bool, context: UseCaseContext) {
        self.filter = filter
        self.isForGuests = isForGuests
        deskName = context.desk.settings.deskName
        self.context = context
        now = context.clock.now
    }

    /// Reads away from the present in both directions, as far as the feed could reach.
    package func outline(until limit: ReadLimit) async throws -> FeedOutline {
        var past = events(endingAfter: now - FeedOutline.past, before: now)
        past.isLatestFirst = true
        let coming = events(endingAfter: now, before: nil)
        let overdue = toDos(from: .earliest, before: now, isLatestFirst: true)
        let due = toDos(from: now, before: nil)

        var outline = FeedOutline()
        func add<Item: FeedItem>(
            _ list: @escaping @Sendable (Transaction, PageRequest) throws -> Page<Item>,
            where isWanted: (Item) -> Bool = { _ in true }
        ) async throws {
            var run = FeedOutline.Run(at: now)
            try await forEachPage(of: list, until: { limit }) { items in
                items.filter(isWanted).allSatisfy { run.add($0) }
            }
            outline.add(run)
        }
        if filter.kinds.contains(.event) {
            try await add { [now] in try $0.events.list(coming, at: now, $1) }
            try await add { [now, past] in
                try $0.events.list(past, at: now, $1)
            } where: {
                $0.distance(from: now) > .zero
            }
        }
        if filter.kinds.contains(.todo) {
            try await add { try $0.toDos.list(due, $1) }
            try await add { try $0.toDos.list(overdue, $1) }
        }
        return outline
    }

    /// Hands over the entries that are within `reach` of the present, for as long as `send` returns `true`.
    package func forEachPage(
        within reach: Duration, until limit: () -> ReadLimit, send: ([CalendarEntry]) async throws -> Bool
    ) async throws {
        let end = now + reach + .milliseconds(1)
        if filter.kinds.contains(.event) {
            let filter = events(endingAfter: now - min(reach, FeedOutline.past), before: end)
            try await forEachPage(of: { [now] in try $0.events.list(filter, at: now, $1) }, until: limit) {
                events in
                let near = events.filter { $0.distance(from: now) <= reach }
                return try await send(
                    near.map { CalendarEntry($0, deskName: deskName, showsReason: !isForGuests) })
            }
        }
        if filter.kinds.contains(.todo) {
            let filter = toDos(from: now - reach, before: end)
            try await forEachPage(of: { try $0.toDos.list(filter, $1) }, until: limit) {
                try await send($0.compactMap(CalendarEntry.init))
            }
        }
    }

    /// Each page is a read of its own, so others get their turn in between.
    private func forEachPage<Item>(
        of list: @escaping @Sendable (Transaction, PageRequest) throws -> Page<Item>,
        until limit: () -> ReadLimit,
        _ visit: ([Item]) async throws -> Bool
    ) async throws {
        var cursor: Cursor?
        repeat {
            let request = PageRequest(limit: Self.pageLength, after: cursor)
            let page = try await context.store.read(in: isForGuests ? .guests : .lists, until: limit()) {
                try list($0, request)
            }
            cursor = try await visit(page.items) ? page.next : nil
        } while cursor != nil
    }

    private func events(endingAfter end: Instant, before: Instant?) -> EventFilter {
        var events = EventFilter(start: DateWindow(before: before))
        events.endsAfter = end
        events.search = Search(tags: filter.tags)
        events.isForGuests = isForGuests
        return events
    }

    private func toDos(from: Instant, before: Instant?, isLatestFirst: Bool = false) -> ToDoFilter {
        var toDos = ToDoFilter(
            sort: Sort(.dueDate, isDescending: isLatestFirst), isCompleted: false, dueFrom: FilterBound(from),
            dueBefore: before.map(FilterBound.init))
        toDos.search = Search(tags: filter.tags)
        return toDos
    }
}
