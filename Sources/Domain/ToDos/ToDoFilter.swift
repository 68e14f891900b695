package struct ToDoFilter: Sendable {
    /// Each is ascending, with missing values last and ties in order of creation.
    package enum Sort: String, CaseIterable, Sendable { case createdAt, dueDate, order }

    package var sort: Sort
    package var isCompleted: Bool?
    // With either of these, to-dos that have no date are left out. The span includes its start, and not its end.
    package var dueFrom: FilterBound?
    package var dueBefore: FilterBound?

    package init(
        sort: Sort = .createdAt, isCompleted: Bool? = nil, dueFrom: FilterBound? = nil,
        dueBefore: FilterBound? = nil
    ) {
        (self.sort, self.isCompleted, self.dueFrom, self.dueBefore) = (sort, isCompleted, dueFrom, dueBefore)
    }

    package var hasDates: Bool { dueFrom != nil || dueBefore != nil }
}
