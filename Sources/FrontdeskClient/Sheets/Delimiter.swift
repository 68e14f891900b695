extension Frontdesk {
    /// What stands between the cells of a CSV file.
    public enum Delimiter: String, Hashable, Sendable {
        /// The usual one.
        case comma
        /// What spreadsheets expect where the decimal mark is a comma.
        case semicolon
    }
}
