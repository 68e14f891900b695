extension Frontdesk {
    /// What a screen shows in the place of a list.
    public enum ListState: Hashable, Sendable {
        /// A spinner.
        case loading
        /// These words for the model's `failure`, and a button that loads again.
        case failed(String)
        /// That the list has no rows.
        case empty
        /// The rows. They stay when a later load fails.
        case loaded

        /// - Parameter isEmpty: `nil` until rows have come.
        init(isEmpty: Bool?, failure: Failure?, wording: Wording) {
            if let isEmpty {
                self = isEmpty ? .empty : .loaded
            } else {
                self = failure.map { .failed(wording.text(for: $0)) } ?? .loading
            }
        }
    }
}
