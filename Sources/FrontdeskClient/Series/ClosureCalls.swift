import Foundation

extension Frontdesk {
    /// Closes the desk for some days. Dates with bookings are cancelled, and their people are told if `notifying`.
    @discardableResult
    public func create(_ closure: Closure.Details, notifying: Bool = true, idempotencyKey: UUID? = nil)
        async throws -> Closure
    {
        try await value(
            Call(
                .post, "/closures", query: members(["notify": notifying]), body: closure.fields,
                key: idempotencyKey))
    }

    /// What a new closure would do. It changes nothing.
    public func preview(_ closure: Closure.Details) async throws -> Preview {
        try await value(Call(.post, "/closures/preview", body: closure.fields))
    }

    /// The closures, in the order of their first days.
    public func closures() -> Listing<Closure> { Listing(self, "/closures") }

    /// Reads one closure.
    public func closure(_ id: UUID) async throws -> Closure { try await value(Call(.get, "/closures/\(id)")) }

    /// Edits a closure.
    /// - Parameters:
    ///   - closure: As it was last read.
    ///   - ifUnchanged: Whether to throw ``Problem/Code/preconditionFailed`` if somebody else has edited it.
    ///   - notifying: Whether the server sends its notices.
    ///   - edit: Only the fields that it changes are sent.
    @discardableResult
    public func update(
        _ closure: Closure, ifUnchanged: Bool = false, notifying: Bool = true,
        edit: (inout Closure.Details) -> Void
    ) async throws -> Closure {
        try await patch(closure, ifUnchanged: ifUnchanged, query: members(["notify": notifying]), edit)
    }

    /// Deletes a closure. Its dates come back, but no cancelled booking does.
    public func deleteClosure(_ id: UUID, notifying: Bool = true) async throws {
        try await reply(to: Call(.delete, "/closures/\(id)", query: members(["notify": notifying])))
    }
}
