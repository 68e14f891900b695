import Foundation

extension Frontdesk {
    /// Books a party into several dates of a series: all of them or none.
    /// - Parameters:
    ///   - party: Who is coming.
    ///   - series: The series' id.
    ///   - dates: Which to book. If one is refused, ``Problem/eventID`` names it.
    ///   - orWait: Whether it joins a course's waitlist if it does not fit.
    ///   - notifying: Whether the server sends its notices.
    ///   - idempotencyKey: Give the same one to repeat a call that may have got through. By default it is new.
    @discardableResult
    public func enrol(
        _ party: Participant.Details, in series: UUID, for dates: Enrolment.Dates, orWait: Bool = false,
        notifying: Bool = true, idempotencyKey: UUID? = nil
    ) async throws -> Enrolment {
        try await value(
            Call(
                .post, "/series/\(series)/participants", query: members(["notify": notifying]),
                body: party.fields + dates.fields + members(["joinWaitlist": orWait]), key: idempotencyKey))
    }

    /// Reads the dates that were booked together.
    public func enrolment(_ id: UUID) async throws -> Enrolment {
        try await value(Call(.get, "/enrolments/\(id)"))
    }

    /// Takes the party off those of the dates that have not started.
    public func deleteEnrolment(_ id: UUID, notifying: Bool = true) async throws {
        try await reply(to: Call(.delete, "/enrolments/\(id)", query: members(["notify": notifying])))
    }
}
