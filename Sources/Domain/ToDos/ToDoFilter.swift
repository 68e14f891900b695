package struct ToDoFilter: Sendable {
    /// Each is ascending, with missing values last and ties in order of creation.
    package enum Sort: String, CaseIterable, Sendable {
        case createdAt, dueDate, order
    }

    package var sort: Sort
    package var isCompleted: Bool?
    /// With either end given, to-dos that have no date are left out.
    package var due: DateWindow

    package init(sort: Sort = .createdAt, isCompleted: Bool? = nil, due: DateWindow = DateWindow()) {
        self.sort = sort
        self.isCompleted = isCompleted
        self.due = due
    }
}
