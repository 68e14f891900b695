extension Frontdesk {
    /// Keeps a secret out of `print`, `dump` and logs. Reading the property, or encoding it, gives the value.
    @propertyWrapper
    public struct Redacted<Value: Hashable & Codable & Sendable>: Hashable, Codable, Sendable,
        CustomStringConvertible, CustomReflectable
    {
        /// The secret.
        public var wrappedValue: Value

        /// Wraps a secret.
        public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }

        /// What is printed in its place.
        public var description: String { "<redacted>" }
        /// A mirror that shows nothing.
        public var customMirror: Mirror { Mirror(self, children: []) }
    }
}
