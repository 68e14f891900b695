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
    /// The server looks it up, unless it is blank.
    public var address: String = ""
    /// Whether to ask "Save anyway?", since the address could not be placed. An alert's binding may reset it.
    public var isAskingToSaveAnyway: Bool = false

    /// Whether a request is under way.
    public private(set) var isSaving: Bool = false
    /// Why the latest try saved nothing.
    public private(set) var errorText: String?
    /// What the latest try saved.
    public private(set) var saved: Frontdesk.ToDo?

    @ObservationIgnored private var keys: IdempotencyKeys<Request> = IdempotencyKeys()
    private let desk: Frontdesk

    /// Makes an empty form.
    public init(desk: Frontdesk) { self.desk = desk }

    /// Whether the title is blank, a field is wrong, or a request is under way.
    public var isSavingDisabled: Bool { isSaving || !faults.isEmpty }

    /// What the server's own rules say of the fields as they stand, with no request. A blank title only
    /// disables saving, so that a new form shows no error.
    public var fieldErrors: [Frontdesk.FieldError] {
        faults.filter { $0.code != .required }.map(Frontdesk.FieldError.init)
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
    private var faults: [FieldError] {
        do throws(Refusal) {
            _ = try ToDoInput(FieldReader(details.fields)).validated(
                zones: .onlyUTC, channels: [Envelope.defaultChannel: .inbox])
        } catch {
            if case .invalid(let errors) = error { return errors }
        }
        return []
    }

    private func save(anyway: Bool) async {
        guard !isSavingDisabled else { return }
        let request = Request(details: details, savesAnyway: anyway)
        isSaving = true
        isAskingToSaveAnyway = false
        errorText = nil
        saved = nil
        defer { isSaving = false }
        do {
            saved = try await desk.create(
                request.details, savingAnyway: anyway, idempotencyKey: keys.key(for: request))
            keys = IdempotencyKeys()
            // What was typed in the meantime is kept.
            if details == request.details {
                title = ""
                hasDate = false
                description = ""
                locationName = ""
                address = ""
            }
        } catch {
            let code: Frontdesk.Problem.Code? = (error as? Frontdesk.Problem)?.code
            errorText = error.screenText
            isAskingToSaveAnyway = code == .addressNotFound || code == .geocoderUnavailable
        }
    }
}
