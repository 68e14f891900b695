import FrontdeskWire

extension Frontdesk {
    /// What the events that have not started can be filtered by. Each list is sorted.
    public struct EventFacets: Hashable, Sendable, ReplyValue {
        /// Their tags.
        public let tags: [String]
        /// Who leads them.
        public let hosts: [String]
        /// The names of their places.
        public let locationNames: [String]

        package init(_ fields: inout FieldReader) {
            tags = fields.texts("tags").value ?? []
            hosts = fields.texts("hosts").value ?? []
            locationNames = fields.texts("locationNames").value ?? []
        }
    }
}
