import Domain
import FrontdeskBytes
import FrontdeskStorage

/// A guest's own page, and the e-mail that is the only way to it.
package struct GuestLinks: Sendable {

    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// Does the same work whether or not the address is a guest's: one lookup, and one job. The job does the rest.
    package func ask(for email: String) async throws {
        try await context.write { records in
            let nobody = records.newID()
            try records.schedule(
                .guestLink, for: records.stored.guests.id(ofEmail: email) ?? nobody, at: records.now)
        }
    }

    /// The job that `ask` leaves.
    package func send(_ job: Job) async throws {
        try await context.run(job) { records in
            try records.stored.deleteJob(job.kind, for: job.subjectID)
            guard let guest = try records.stored.guests.find(job.subjectID) else { return }
            let latest = try records.stored.messages.list(
                MessageFilter(causeID: guest.id), PageRequest(limit: GuestLink.dailyLimit))
            let today = latest.items.filter { $0.metadata.createdAt > records.now - .hours(24) }
            guard today.count < GuestLink.dailyLimit else { return }
            let language =
                try guest.details.language
                ?? records.stored.participants.upcoming(of: guest, at: records.now, limit: 1).first?.party
                .details.language
            try Notifier(records).send(
                GuestLink(for: guest, at: records.now, digest: SHA256.digest), to: guest, in: language)
        }
    }

    package func page(_ link: GuestLink, until limit: ReadLimit = .none) async throws -> GuestPage {
        try await context.store.read(in: .guests, until: limit) { [now = context.clock.now] stored in
            guard let guest = try stored.guests.find(link.guestID),
                link.opens(guest, at: now, digest: SHA256.digest)
            else { throw Refusal.notFound(.guest) }
            return try GuestPage(
                guest: guest,
                bookings: stored.participants.upcoming(of: guest, at: now, limit: GuestPage.bookingLimit),
                history: stored.participants.withAnswers(of: guest, limit: GuestPage.bookingLimit),
                questions: context.questions)
        }
    }
}
