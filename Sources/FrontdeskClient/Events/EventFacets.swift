import FrontdeskWire

extension Frontdesk {
    /// What the events that have not started can be filtered by. Each list is sorted.
    public struct EventFacets: Hashable, Codable, Sendable, ReplyValue {
        /// Their tags.
        public var tags: [String] = []
        /// Who leads them.
        public var hosts: [String] = []
        /// The names of their places.
        public var locationNames: [String] = []

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(configure: (inout Self) -> Void = { _ in }) {
            configure(&self)
        }

        package init(_ fields: inout FieldReader) {
            tags = fields.texts("tags").value ?? []
            hosts = fields.texts("hosts").value ?? []
            locationNames = fields.texts("locationNames").value ?? []
        }
    }
}
