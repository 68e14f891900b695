package struct ToDo: Resource {
    /// The part that a user fills in.
    package struct Details: Equatable, Sendable {
        package var title: String
        package var description: String?
        package var dueDate: DateOrTime?
        package var locationName: String?
        package var address: String?
        package var coordinate: Coordinate?
        package var isCompleted: Bool
        package var order: Int?

        package init(
            title: String, description: String? = nil, dueDate: DateOrTime? = nil,
            locationName: String? = nil,
            address: String? = nil, coordinate: Coordinate? = nil, isCompleted: Bool = false,
            order: Int? = nil
        ) {
            self.title = title
            self.description = description
            self.dueDate = dueDate
            self.locationName = locationName
            self.address = address
            self.coordinate = coordinate
            self.isCompleted = isCompleted
            self.order = order
        }
    }

    package static let kind: ResourceKind = .todo

    package var metadata: Metadata
    package var details: Details

    package init(metadata: Metadata, details: Details) {
        self.metadata = metadata
        self.details = details
    }
}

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

package protocol ToDoRepository {
    func toDo(_ id: ID) throws -> ToDo?
    func toDos(_ filter: ToDoFilter, _ page: PageRequest) throws -> Page<ToDo>
    func save(_ toDo: ToDo) throws
    func deleteToDo(_ id: ID) throws
}
