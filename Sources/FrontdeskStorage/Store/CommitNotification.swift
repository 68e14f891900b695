import Domain

/// Whom a commit concerns.
struct CommitNotification: Equatable {
    /// With more ids the payload would pass PostgreSQL's limit of 8,000 bytes.
    private static let maximumIDs: Int = 200

    var hasChanges: Bool = false
    var hasJobs: Bool = false
    var messageIDs: [ID] = []
    var concernsEveryone: Bool = false

    var isEmpty: Bool { self == CommitNotification() }

    /// For other replicas. It is empty if it concerns everyone.
    var payload: String {
        guard !concernsEveryone, messageIDs.count <= Self.maximumIDs else { return "" }
        return ((hasChanges ? ["changes"] : []) + (hasJobs ? ["jobs"] : []) + messageIDs.map(\.description))
            .joined(separator: " ")
    }

    func fire(_ signals: StoreSignals) {
        guard !concernsEveryone else { return signals.fireAll() }
        if hasChanges { signals.changes.fire() }
        if hasJobs { signals.jobs.fire() }
        for id in messageIDs { signals.messages.fire(id) }
    }
}

extension CommitNotification {
    init(payload: String) {
        let words = payload.split(separator: " ").map(String.init)
        self.init(
            hasChanges: words.contains("changes"), hasJobs: words.contains("jobs"),
            messageIDs: words.compactMap(ID.init),
            concernsEveryone: words.isEmpty)
    }
}
