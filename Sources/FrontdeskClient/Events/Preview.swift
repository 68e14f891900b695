import FrontdeskWire

extension Frontdesk {
    /// What a change to an event or a series would do.
    public struct Preview: Hashable, Sendable, ReplyValue {
        /// How many people would be told.
        public let noticeCount: Int
        /// How many occurrences of a series would be deleted.
        public let deletedCount: Int
        /// How many would be cancelled and leave their series, since they have bookings.
        public let detachedCount: Int

        package init(_ fields: inout FieldReader) {
            noticeCount = fields.requiredCount("noticeCount")
            deletedCount = fields.integer("deletedCount").value ?? 0
            detachedCount = fields.integer("detachedCount").value ?? 0
        }
    }
}
