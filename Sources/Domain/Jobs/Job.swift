/// Something to do at a certain time. It is written in the transaction that causes it, and holds only an id:
/// whoever runs it reads the present state.
package struct Job: Equatable, Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        /// Make the next attempt at a message.
        case delivery
        /// Make the next attempt for a `NoticeQueue`.
        case notices
        /// Delete some participants of an event that has been deleted, or was never finished.
        case purge
        /// Send the reminders of a to-do that are due.
        case reminder
        /// Remind those who are booked for an event.
        case eventReminder
        /// Tell some more of an event's participants what a `Broadcast` holds.
        case broadcast
        /// Send a guest the link to her own page, if the id is a guest's.
        case guestLink
        /// Make the next occurrences of a series.
        case series
        /// Delete some of what has expired. There is one such job, with no subject.
        case sweep
    }

    /// A process's claim on a job. Only the latest claim's outcome counts.
    package struct Lease: Equatable, Sendable {
        package let id: ID
        package let expiresAt: Instant

        package init(id: ID, expiresAt: Instant) {
            self.id = id
            self.expiresAt = expiresAt
        }
    }

    /// Clocks that differ by less, as those of replicas do, have not jumped.
    package static let clockTolerance: Duration = .seconds(60)
    /// They take about four hours.
    package static let mostFailures: Int = 16

    package let kind: Kind
    /// There is at most one job of a kind for each subject.
    package let subjectID: ID
    /// Jobs wait only behind those of their own kind and lane. An attempt's lane is its channel, or that channel's lane of answers.
    package let lane: String
    package var runAt: Instant
    /// What the clock showed when the job was scheduled or claimed.
    package var writtenAt: Instant
    package var lease: Lease?
    /// How often it has failed in a row, through no fault of the store.
    package var failureCount: Int = 0

    package init(
        _ kind: Kind, for subjectID: ID = .min, in lane: String = "", at runAt: Instant, writtenAt: Instant,
        lease: Lease? = nil
    ) {
        self.kind = kind
        self.subjectID = subjectID
        self.lane = lane
        self.runAt = runAt
        self.writtenAt = writtenAt
        self.lease = lease
    }

    /// No channel's name has a slash.
    package static func laneOfAnswers(in channel: String) -> String { channel + "/answers" }

    package static func channel(ofLane lane: String) -> String { String(lane.prefix { $0 != "/" }) }

    /// The channel of an attempt.
    package var channel: String { Self.channel(ofLane: lane) }

    /// Whether this job, which one notice asks for, takes the place of the one that its queue has. A job that is
    /// under way looks at its queue again when it ends.
    package func precedes(_ present: Job) -> Bool {
        present.lease == nil && (runAt < present.runAt || (lane != channel && present.lane == channel))
    }

    /// When the job may next be claimed.
    package var dueAt: Instant { lease?.expiresAt ?? runAt }

    /// Frees its worker for other jobs, for twice as long each time. At last it gets a lease that never expires,
    /// which only the next start revokes.
    package mutating func postponeAfterFailure(at now: Instant) {
        failureCount += 1
        writtenAt = now
        if hasGivenUp {
            lease = Lease(id: lease?.id ?? subjectID, expiresAt: .latest)
        } else {
            lease = nil
            runAt = now + min(.seconds(1 << (failureCount - 1)), .hours(1))
        }
    }

    package var hasGivenUp: Bool { failureCount >= Self.mostFailures }
}
