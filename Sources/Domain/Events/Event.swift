package struct Event: Resource {
    /// The part that an organiser fills in.
    package struct Details: Equatable, Sendable {
        package var title: String?
        package var startDate: Instant
        package var endDate: Instant?
        /// `nil` for the desk's.
        package var timeZone: String?
        package var capacity: Int
        package var isBookable: Bool
        package var remindBefore: [LeadTime]

        package init(
            title: String?, startDate: Instant, endDate: Instant?, timeZone: String?, capacity: Int,
            isBookable: Bool, remindBefore: [LeadTime]
        ) {
            self.title = title
            self.startDate = startDate
            self.endDate = endDate
            self.timeZone = timeZone
            self.capacity = capacity
            self.isBookable = isBookable
            self.remindBefore = remindBefore
        }
    }

    package static let kind: ResourceKind = .event

    package var metadata: Metadata
    package var details: Details
    package var participantCount: Int
    package var occurrence: Occurrence?

    package init(
        metadata: Metadata, details: Details, participantCount: Int = 0, occurrence: Occurrence? = nil
    ) {
        self.metadata = metadata
        self.details = details
        self.participantCount = participantCount
        self.occurrence = occurrence
    }

    package var seatsLeft: Int { details.capacity - participantCount }

    package func revision(at now: Instant) -> String {
        unavailableReason(at: now) == .started ? metadata.revision + "-s" : metadata.revision
    }
}
