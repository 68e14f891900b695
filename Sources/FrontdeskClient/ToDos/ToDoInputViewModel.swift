import Domain
import Foundation
import FrontdeskWire
import Observation

/// The logic of a form for a new to-do.
@MainActor @Observable
public final class ToDoInputViewModel {
    private struct Request: Hashable {
        let details: Frontdesk.ToDo.Details
        let savesAnyway: Bool
    }

    /// The only field that is required.
    public var title: String = ""
    /// Whether the to-do gets the ``date``.
    public var hasDate: Bool = false
    /// When it is due. It starts as the present.
    public var date: Date = Date()
    /// Its description.
    public var description: String = ""
    /// The name of its place.
    public var locationName: String = ""
    /// It is looked up on saving, unless it is blank.
    public var address: String = ""
    /// Whether to ask "Save anyway?", since the address could not be placed. An alert's binding may reset it.
    public var isAskingToSaveAnyway: Bool = false
    /// Its words.
    public var wording: Frontdesk.Wording

    /// Whether a request is under way.
    public private(set) var isSaving: Bool = false
    /// Why the latest try saved nothing.
    public private(set) var failure: Frontdesk.Failure?
    /// What the latest try saved.
    public private(set) var saved: Frontdesk.ToDo?

    @ObservationIgnored private var keys: IdempotencyKeys<Request> = IdempotencyKeys()
    /// A second lookup might give a slightly different place, and so make a retry another request.
    @ObservationIgnored private var placed: (address: String, coordinate: Frontdesk.Coordinate)?
    private let desk: any ToDoSaving
    private let geocoder: (any AddressLocating)?

    /// Makes an empty form. A ``Frontdesk`` is a desk. With no `geocoder`, the desk looks addresses up.
    public init(
        desk: any ToDoSaving, geocoder: (any AddressLocating)? = nil,
        wording: Frontdesk.Wording = Frontdesk.Wording()
    ) {
        self.desk = desk
        self.geocoder = geocoder
        self.wording = wording
    }

    /// The ``failure`` in words.
    public var errorText: String? { failure.map(wording.text) }

    /// Whether the title is blank, a field is wrong, or a request is under way.
    public var isSavingDisabled: Bool { isSaving || !faults.isEmpty }

    /// What the server's own rules say of the fields as they stand, with no request. A blank title only
    /// disables saving, so that a new form shows no error.
    public var fieldErrors: [Frontdesk.FieldError] {
        faults.filter { $0.code != "required" }
    }

    /// Saves the to-do, unless that is disabled. Success empties the form, and failure keeps it.
    public func save() async { await save(anyway: false) }

    /// Answers yes to "Save anyway?", and saves the to-do with no coordinate.
    public func saveAnyway() async { await save(anyway: true) }

    private var details: Frontdesk.ToDo.Details {
        Frontdesk.ToDo.Details(title: title) { details in
            details.description = description
            details.locationName = locationName
            details.address = address
            details.dueDate = hasDate ? .time(date) : nil
        }
    }

    /// The request, read and checked as the server would.
    private var faults: [Frontdesk.FieldError] {
        Frontdesk.FieldError.all {
            _ = try ToDoInput(FieldReader(details.fields)).validated(
                zones: .onlyUTC, channels: [Envelope.defaultChannel: .inbox])
        }
    }

    private func save(anyway: Bool) async {
        guard !isSavingDisabled else { return }
        let typed = details
        isSaving = true
        isAskingToSaveAnyway = false
        failure = nil
        saved = nil
        defer { isSaving = false }
        do {
            var toDo = typed
            if !anyway { toDo.coordinate = try await coordinate(of: address.trimmed) }
            let key = keys.key(for: Request(details: toDo, savesAnyway: anyway))
            saved = try await desk.save(toDo, anyway: anyway, id: key)
            keys = IdempotencyKeys()
            placed = nil
            // What was typed in the meantime is kept.
            if details == typed { clear() }
        } catch {
            failure = Frontdesk.Failure(unlessCancelled: error)
            isAskingToSaveAnyway = failure == .addressNotFound || failure == .addressLookupFailed
        }
    }

    /// `nil` if there is nothing to look up here.
    private func coordinate(of address: String) async throws -> Frontdesk.Coordinate? {
        guard let geocoder, !address.isEmpty else { return nil }
        if let placed, placed.address == address { return placed.coordinate }
        let found: Frontdesk.Coordinate?
        do { found = try await geocoder.coordinate(of: address) } catch {
            throw error is CancellationError ? error : Frontdesk.Failure.addressLookupFailed
        }
        guard let found else { throw Frontdesk.Failure.addressNotFound }
        placed = (address, found)
        return found
    }

    private func clear() {
        title = ""
        hasDate = false
        description = ""
        locationName = ""
        address = ""
    }
}
