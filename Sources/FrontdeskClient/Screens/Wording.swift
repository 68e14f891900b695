extension Frontdesk {
    /// The words of the view models. Whatever an app does not replace is in English.
    public struct Wording: Sendable {
        /// The title of the send button.
        public var send: String
        /// Its title while a message is being sent.
        public var sending: String
        /// The app's own words for a failure, or `nil` for the built-in ones.
        public var failure: @Sendable (Failure) -> String?

        /// Replaces the words that are given.
        public init(
            send: String = "Send", sending: String = "Sending...",
            failure: @escaping @Sendable (Failure) -> String? = { _ in nil }
        ) {
            self.send = send
            self.sending = sending
            self.failure = failure
        }

        /// What to show for a failure.
        public func text(for failure: Failure) -> String { self.failure(failure) ?? failure.english }

        /// What to show beside a field. Its own `message` is for programmers.
        public func text(for error: FieldError) -> String { text(for: .invalid([error])) }
    }
}
