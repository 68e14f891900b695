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

        /// It has no defaults, so that the compiler finds each place that must learn of a new field.
        package init(
            title: String, description: String?, dueDate: DateOrTime?,
            locationName: String?,
            address: String?, coordinate: Coordinate?, isCompleted: Bool,
            order: Int?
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
