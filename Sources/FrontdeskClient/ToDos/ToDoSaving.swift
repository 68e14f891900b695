import Foundation

/// What ``ToDoInputViewModel`` hands its to-do to.
public protocol ToDoSaving {
    /// Saves a new to-do.
    /// - Parameters:
    ///   - toDo: Its fields.
    ///   - anyway: Whether the user wants it saved even though its address cannot be placed.
    ///   - id: It stays the same when the user tries the same to-do again, so that it need not be saved twice.
    @MainActor func save(_ toDo: Frontdesk.ToDo.Details, anyway: Bool, id: UUID) async throws
        -> Frontdesk.ToDo
}

/// What places an address on the device, for a ``ToDoInputViewModel`` that does not leave that to the server.
public protocol AddressLocating {
    /// Where the address is, or `nil` if it is not known.
    @MainActor func coordinate(of address: String) async throws -> Frontdesk.Coordinate?
}

extension Frontdesk: ToDoSaving {
    /// Creates the to-do. A server with a geocoder looks up an address that has no coordinate.
    nonisolated public func save(_ toDo: ToDo.Details, anyway: Bool, id: UUID) async throws -> ToDo {
        try await create(toDo, savingAnyway: anyway, idempotencyKey: id)
    }
}
