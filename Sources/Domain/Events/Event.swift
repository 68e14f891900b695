package struct Event: Resource {
    /// The part that an organiser fills in.
    package struct Details: Equatable, Sendable {
        package var title: String?
        package var startDate: Instant
        package var endDate: Instant?
        package var capacity: Int
        package var isBookable: Bool

        package init(
            title: String?, startDate: Instant, endDate: Instant?, capacity: Int,
            isBookable: Bool
        ) {
            self.title = title
            self.startDate = startDate
            self.endDate = endDate
            self.capacity = capacity
            self.isBookable = isBookable
        }
    }

    package static let kind: ResourceKind = .event

    package var metadata: Metadata
    package var details: Details
    package var participantCount: Int

    package init(metadata: Metadata, details: Details, participantCount: Int = 0) {
        self.metadata = metadata
        self.details = details
        self.participantCount = participantCount
    }

    package var seatsLeft: Int { details.capacity - participantCount }

    package func revision(at now: Instant) -> String {
        unavailableReason(at: now) == .started ? metadata.revision + "-s" : metadata.revision
    }
}
