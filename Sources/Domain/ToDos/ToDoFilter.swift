package struct ToDoFilter: Sendable {
    package enum SortKey: String, CaseIterable, Sendable { case createdAt, dueDate, order }

    package var sort: Sort<SortKey>
    package var isCompleted: Bool?
    // With either of these, to-dos that have no date are left out. The span includes its start, and not its end.
    package var dueFrom: FilterBound?
    package var dueBefore: FilterBound?
    package var isUndated: Bool = false
    /// A whole day is sorted at its start in this zone.
    package var zone: Zone = .utc
    /// The reminders' recipient, matched by its `emailKey`. It goes only with the order of creation.
    package var remindTo: String?
    package var search: Search = Search()
    /// Keeps to those that have a coordinate, and sorts the nearest first in place of `sort`.
    package var near: Coordinate?
    package var withinMeters: Double?

    package init(
        sort: Sort<SortKey> = Sort(.createdAt), isCompleted: Bool? = nil, dueFrom: FilterBound? = nil,
        dueBefore: FilterBound? = nil
    ) {
        self.sort = sort
        self.isCompleted = isCompleted
        self.dueFrom = dueFrom
        self.dueBefore = dueBefore
    }

    package var hasDates: Bool { dueFrom != nil || dueBefore != nil }
}
