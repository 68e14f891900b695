import Domain

/// What clients can do with to-dos.
package struct ToDos: Sendable {
    private let context: UseCaseContext
    /// With none, addresses are saved without coordinates.
    private let geocoder: (any Geocoder)?

    package init(context: UseCaseContext, geocoder: (any Geocoder)?) {
        self.context = context
        self.geocoder = geocoder
    }

    /// - Parameter savingAnyway: Save without a coordinate if the geocoder gives none.
    package func create(
        _ input: ToDoInput, savingAnyway: Bool = false, _ conditions: Conditions = Conditions()
    ) async throws -> ToDo {
        let details = try input.validated()
        return try await writeLocating(savingAnyway: savingAnyway) { write, place in
            try write.once(conditions, find: write.toDos.find) {
                let details = try located(details, at: place, oldAddress: nil)
                return try write.create(
                    ToDo(metadata: write.newMetadata(), details: details), in: write.toDos)
            }
        }
    }

    package func find(_ id: ID) async throws -> ToDo {
        try await context.lookUp { try $0.toDos.find(id) }.found()
    }

    package func list(_ filter: ToDoFilter, _ page: PageRequest, until limit: ReadLimit = .none) async throws
        -> Page<ToDo>
    {
        try await context.store.read(until: limit) { try $0.toDos.list(filter, page) }
    }

    package func patch(
        _ id: ID, _ input: ToDoInput, savingAnyway: Bool = false, _ conditions: Conditions = Conditions()
    ) async throws -> ToDo {
        try await writeLocating(savingAnyway: savingAnyway) { write, place in
            var toDo = try write.checked(write.toDos.find(id), conditions)
            let details = try input.validated(patching: toDo.details)
            toDo.details = try located(details, at: place, oldAddress: toDo.details.address)
            return try write.update(toDo, in: write.toDos)
        }
    }

    package func delete(_ id: ID, _ conditions: Conditions = Conditions()) async throws {
        try await context.write { write in
            try write.delete(write.checked(write.toDos.find(id), conditions), from: write.toDos)
        }
    }

    package func deleteAll() async throws {
        try await context.write { write in
            try PageRequest.forEach(in: { try write.toDos.list(ToDoFilter(), $0) }) {
                try write.delete($0, from: write.toDos)
            }
        }
    }

    /// What is known about the address in a request.
    private enum Place {
        case notAsked
        case asked(Coordinate?)
    }

    private struct NeedsGeocoding: Error {
        let address: String
        let geocoder: any Geocoder
    }

    /// Only the transaction knows whether the address is new and the request no repeat, and it must not
    /// wait for a geocoder. So it backs out to ask, and runs once more with the answer.
    private func writeLocating(
        savingAnyway: Bool, _ body: @escaping @Sendable (WriteContext, Place) throws -> ToDo
    ) async throws -> ToDo {
        do {
            return try await context.write { try body($0, .notAsked) }
        } catch let need as NeedsGeocoding {
            let coordinate = try await geocode(need, savingAnyway: savingAnyway)
            return try await context.write { try body($0, .asked(coordinate)) }
        }
    }

    private func located(_ details: ToDo.Details, at place: Place, oldAddress: String?) throws -> ToDo.Details
    {
        guard let geocoder, let address = details.address, address != oldAddress, details.coordinate == nil
        else { return details }
        guard case .asked(let coordinate) = place else {
            throw NeedsGeocoding(address: address, geocoder: geocoder)
        }
        var details = details
        details.coordinate = coordinate
        return details
    }

    private func geocode(_ need: NeedsGeocoding, savingAnyway: Bool) async throws(Refusal) -> Coordinate? {
        var refusal = Refusal.addressNotFound
        do {
            if let coordinate = try await need.geocoder.coordinate(of: need.address) { return coordinate }
        } catch {
            refusal = .geocoderUnavailable(reason: error.reason)
        }
        guard savingAnyway else { throw refusal }
        return nil
    }
}
