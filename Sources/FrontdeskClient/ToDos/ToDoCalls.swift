import Foundation

extension Frontdesk {
    /// Saves a new to-do.
    /// - Parameters:
    ///   - toDo: Its fields.
    ///   - savingAnyway: Whether to save it with no coordinate if its address is not found.
    ///   - idempotencyKey: Give the same one to repeat a call that may have got through. By default it is new.
    @discardableResult
    public func create(_ toDo: ToDo.Details, savingAnyway: Bool = false, idempotencyKey: UUID? = nil)
        async throws -> ToDo
    {
        try await value(
            Call(
                .post, "/todos", query: members(["saveAnyway": savingAnyway]), body: toDo.fields,
                key: idempotencyKey))
    }

    /// What the server would save of a to-do. It saves nothing, and looks up no address.
    public func validate(_ toDo: ToDo.Details) async throws -> ToDo.Details {
        try await value(Call(.post, "/todos/validate", body: toDo.fields))
    }

    /// The to-dos.
    /// - Parameters:
    ///   - text: Each of its words must start a word of the to-do.
    ///   - tags: It must have them all.
    ///   - isCompleted: Keeps to those that are done, or to those that are not.
    ///   - hasDueDate: Keeps to those with a date, or to those with none.
    ///   - dueFrom: Keeps to those that are due then or later.
    ///   - dueBefore: Keeps to those that are due earlier.
    ///   - timeZone: Where whole days start, for those two. By default it is the desk's zone.
    ///   - place: Keeps to those with a coordinate, and puts the nearest first in place of `sort`.
    ///   - meters: How far from `place` they may be.
    ///   - sort: Their order.
    public func toDos(
        matching text: String? = nil, tags: [String] = [], isCompleted: Bool? = nil, hasDueDate: Bool? = nil,
        dueFrom: Date? = nil, dueBefore: Date? = nil, timeZone: Zone? = nil, near place: Coordinate? = nil,
        withinMeters meters: Int? = nil, sort: ToDo.Sort = .createdAt
    ) -> Listing<ToDo> {
        Listing(
            self, "/todos",
            query: members([
                "q": text, "tag": tags, "completed": isCompleted, "hasDueDate": hasDueDate,
                "dueFrom": dueFrom, "dueBefore": dueBefore, "timeZone": timeZone,
                "near": place.map { [$0.latitude, $0.longitude] }, "within": meters.map { "\($0)m" },
                "sort": place == nil ? sort.name : nil,
            ]))
    }

    /// Reads one to-do.
    public func toDo(_ id: UUID) async throws -> ToDo { try await value(Call(.get, "/todos/\(id)")) }

    /// Edits a to-do.
    /// - Parameters:
    ///   - toDo: As it was last read.
    ///   - ifUnchanged: Whether to throw ``Problem/Code/preconditionFailed`` if somebody else has edited it.
    ///   - savingAnyway: Whether to save it with no coordinate if its address is not found.
    ///   - edit: Only the fields that it changes are sent.
    @discardableResult
    public func update(
        _ toDo: ToDo, ifUnchanged: Bool = false, savingAnyway: Bool = false,
        edit: (inout ToDo.Details) -> Void
    ) async throws -> ToDo {
        try await patch(toDo, ifUnchanged: ifUnchanged, query: members(["saveAnyway": savingAnyway]), edit)
    }

    /// Deletes a to-do.
    public func deleteToDo(_ id: UUID) async throws { try await reply(to: Call(.delete, "/todos/\(id)")) }
}
