import Domain
import Foundation

extension Frontdesk {
    /// Saves a new series, with about a year of its occurrences.
    /// - Parameters:
    ///   - series: Its fields.
    ///   - idempotencyKey: Give the same one to repeat a call that may have got through. By default it is new.
    @discardableResult
    public func create(_ series: Series.Details, idempotencyKey: UUID? = nil) async throws -> Series {
        try await value(Call(.post, "/series", body: series.fields, key: idempotencyKey))
    }

    /// The starts of the first occurrences that a series would have. It saves nothing.
    public func occurrences(of series: Series.Details, limit: Int = 10) async throws -> [Date] {
        try await reply(
            to: Call(.post, "/series/validate", query: members(["limit": limit]), body: series.fields)
        ).read { fields in
            fields.list("occurrences", ofWhichEachIs: "an instant") {
                try? TypedDate(parsing: $0).instant(in: nil)
            }.value?.map(Date.init) ?? []
        }
    }

    /// The events that a new series would clash with. It saves nothing.
    public func clashes(with series: Series.Details) async throws -> [Clash] {
        try await reply(to: Call(.post, "/series/validate", body: series.fields)).read { $0.list("clashes") }
    }

    /// Every series, the oldest first.
    public func series() -> Listing<Series> { Listing(self, "/series") }

    /// Reads one series.
    public func series(_ id: UUID) async throws -> Series { try await value(Call(.get, "/series/\(id)")) }

    /// Edits a series, and with it the occurrences that have not started.
    /// - Parameters:
    ///   - series: As it was last read.
    ///   - ifUnchanged: Whether to throw ``Problem/Code/preconditionFailed`` if somebody else has edited it.
    ///   - notifying: Whether the server sends its notices.
    ///   - edit: Only the fields that it changes are sent.
    @discardableResult
    public func update(
        _ series: Series, ifUnchanged: Bool = false, notifying: Bool = true,
        edit: (inout Series.Details) -> Void
    ) async throws -> Series {
        try await patch(series, ifUnchanged: ifUnchanged, query: members(["notify": notifying]), edit)
    }

    /// Edits the occurrences from a day on, and gives the series that has them: a new one, unless it is a course.
    ///
    /// The call is made only once, since a repeat would find the series already split.
    @discardableResult
    public func update(
        _ series: Series, from day: Day, ifUnchanged: Bool = false, notifying: Bool = true,
        edit: (inout Series.Details) -> Void
    ) async throws -> Series {
        try await withoutRetries.patch(
            series, ifUnchanged: ifUnchanged, query: members(["from": day, "notify": notifying]), edit)
    }

    /// What an edit would do, to all coming occurrences or from a day on. It changes nothing.
    public func preview(_ series: Series, from day: Day? = nil, edit: (inout Series.Details) -> Void)
        async throws -> Preview
    {
        try await value(
            Call(
                .post, series.path + "/preview", query: members(["from": day]),
                body: series.details.patch(for: edit)))
    }

    /// What deleting the series would do. It changes nothing.
    public func previewDeleting(_ series: Series) async throws -> Preview {
        try await value(Call(.post, series.path + "/preview", body: members(["delete": true])))
    }

    /// Deletes a series and its future occurrences. Those with bookings are cancelled instead, and their guests are
    /// told if `notifying`.
    public func deleteSeries(_ id: UUID, notifying: Bool = true) async throws {
        try await reply(to: Call(.delete, "/series/\(id)", query: members(["notify": notifying])))
    }
}
