extension Frontdesk {
    /// Whether the server's changes are arriving.
    public enum Connection: Hashable, Sendable {
        /// Nothing follows them: not yet, or not any more.
        case off
        /// They arrive as they happen.
        case live
        /// The connection has broken, so what is shown may be out of date. What is missed comes once it is back.
        case reconnecting
    }
}
