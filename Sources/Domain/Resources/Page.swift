/// A place in a list: the sort key and id of the last row seen.
package struct Cursor: Equatable, Comparable, Sendable {
    package let key: Int64
    package let id: ID

    package init(key: Int64 = 0, id: ID) {
        self.key = key
        self.id = id
    }

    package static func < (left: Cursor, right: Cursor) -> Bool {
        (left.key, left.id) < (right.key, right.id)
    }
}

package struct PageRequest: Sendable {
    package static let limits: ClosedRange<Int> = 1...1000
    package static let defaultLimit: Int = 100

    package var limit: Int
    package var after: Cursor?

    package init(limit: Int = defaultLimit, after: Cursor? = nil) {
        self.limit = limit
        self.after = after
    }

    /// Every row of a list that is known to be short.
    package static func all<Item>(in list: (PageRequest) throws -> Page<Item>) rethrows -> [Item] {
        var items: [Item] = []
        try forEach(in: list) { items.append($0) }
        return items
    }

    /// Visits every row of a list, holding one page at a time.
    package static func forEach<Item>(
        in list: (PageRequest) throws -> Page<Item>, _ visit: (Item) throws -> Void
    ) rethrows {
        var request = PageRequest(limit: limits.upperBound)
        repeat {
            let page = try list(request)
            for item in page.items { try visit(item) }
            request.after = page.next
        } while request.after != nil
    }
}

package struct Page<Item: Sendable>: Sendable {
    package var items: [Item] = []
    /// `nil` on the last page.
    package var next: Cursor?
    /// How much text its rows have in the store.
    package var textByteCount: Int = 0

    package init() {}

    /// The page of two lists that are in the same order, as one list.
    package func merged(with other: Page, limit: Int, isDescending: Bool, cursor: (Item) -> Cursor) -> Page {
        func isInOrder(_ first: Cursor, _ second: Cursor) -> Bool {
            isDescending ? second < first : first < second
        }
        // Beyond the end of one page, the other has gaps where that list goes on.
        let end = [next, other.next].compactMap(\.self).min(by: isInOrder)
        let known = (items + other.items).map { (item: $0, place: cursor($0)) }
            .filter { entry in end.map { !isInOrder($0, entry.place) } ?? true }
            .sorted { isInOrder($0.place, $1.place) }
        var page = Page()
        page.textByteCount = textByteCount + other.textByteCount
        page.items = known.prefix(limit).map(\.item)
        page.next = known.count > limit ? known[limit - 1].place : end
        return page
    }
}
