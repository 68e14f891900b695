import Domain
import FrontdeskStorage

/// What clients can do with to-dos.
package struct ToDos: Sendable {
    private let context: UseCaseContext
    private var channels: Channels { context.notices.channels }
    /// With none, addresses are saved without coordinates.
    private let geocoder: (any Geocoder)?

    package init(context: UseCaseContext, geocoder: (any Geocoder)?) {
        self.context = context

        self.geocoder = geocoder
    }

    package func validate(_ input: ToDoInput) throws -> ToDo.Details {
        try input.validated(zones: context.zones, channels: channels.kinds)
    }

    /// - Parameter savingAnyway: Save without a coordinate if the geocoder gives none.
    /// - Parameter maySend: Whether the caller may send messages, which is what reminders do.
    package func create(
        _ input: ToDoInput, savingAnyway: Bool = false, maySend: Bool = true,
        _ conditions: Conditions = Conditions()
    ) async throws -> ToDo {
        let details = try validate(input)
        guard maySend || !details.changesWhatIsSent(from: nil) else {
            throw Refusal.missingScope(.writeMessages)
        }
        return try await writeLocating(savingAnyway: savingAnyway) { records, place in
            try conditions.once(in: records, find: records.stored.toDos.find) {
                try Self.add(located(details, at: place, oldAddress: nil), in: records)
            }
        }
    }

    package func find(_ id: ID) async throws -> ToDo {
        try await context.lookUp { try $0.toDos.find(id) }.found()
    }

    package func list(_ filter: ToDoFilter, _ page: PageRequest, until limit: ReadLimit = .none) async throws
        -> Page<ToDo>
    {
        try await context.store.read(in: .lists, until: limit) { try $0.toDos.list(filter, page) }
    }

    package func patch(
        _ id: ID, _ input: ToDoInput, savingAnyway: Bool = false, maySend: Bool = true,
        _ conditions: Conditions = Conditions()
    ) async throws -> ToDo {
        try await writeLocating(savingAnyway: savingAnyway) { records, place in
            let saved = try conditions.check(records.stored.toDos.find(id), at: records.now)
            let old = saved.details
            let details = try input.validated(patching: old, zones: records.zones, channels: channels.kinds)
            guard maySend || !details.changesWhatIsSent(from: old) else {
                throw Refusal.missingScope(.writeMessages)
            }
            var toDo = saved
            toDo.edit(
                try located(details, at: place, oldAddress: old.address), zones: records.zones,
                at: records.now)
            if details.isCompleted != old.isCompleted { try Self.takeBackNext(of: &toDo, in: records) }
            if details.isCompleted, !old.isCompleted,
                let next = try toDo.next(at: records.now, zones: records.zones)
            {
                toDo.chain.nextID = try Self.add(next.details, chain: next.chain, in: records).id
            }
            return try records.update(saved, to: toDo)
        }
    }

    package func delete(_ id: ID, _ conditions: Conditions = Conditions()) async throws {
        try await context.write { records in
            try records.delete([conditions.check(records.stored.toDos.find(id), at: records.now)])
        }
    }

    package func deleteAll() async throws {
        try await context.write { records in
            try PageRequest.forEach(in: { try records.stored.toDos.list(ToDoFilter(), $0) }) {
                try records.delete([$0])
            }
        }
    }

    private static func add(_ details: ToDo.Details, chain: ToDo.Chain = ToDo.Chain(), in records: Records)
        throws -> ToDo
    {
        try records.create(
            ToDo(metadata: records.newMetadata(), details: details, chain: chain, zones: records.zones))
    }

    /// Unticking deletes the to-do that ticking has made, unless someone has worked on that since. Once it is
    /// gone, by whatever way, ticking makes another.
    private static func takeBackNext(of toDo: inout ToDo, in records: Records) throws {
        if let next = try toDo.chain.nextID.flatMap(records.stored.toDos.find) {
            guard !toDo.details.isCompleted, toDo.hasUntouched(next: next) else { return }
            try records.delete([next])
        }
        toDo.chain.nextID = nil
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
        savingAnyway: Bool, _ body: @escaping @Sendable (Records, Place) throws -> ToDo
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
