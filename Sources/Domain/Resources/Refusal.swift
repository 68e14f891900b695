/// A request that the rules turn down. Nothing has changed.
package enum Refusal: Error, Equatable {
    case invalid([FieldError])
    case notFound(ResourceKind)
    case preconditionFailed
    case idempotencyKeyReused
    case missingScope(Scope)

    case alreadySending
    case alreadySent
    case notSending
    case attemptInFlight
    case noticeOutdated(_ explanation: String)

    case settingFixed(name: String)
    case mailFailed(reason: String)
    case wrongSetupCode
    case lastOwner
    case notAFileStore

    case addressNotFound
    case geocoderUnavailable(reason: String)

    case noAvailableEvent
    case eventNotSelectable(UnavailableReason)
    case notEnoughSeats(seatsLeft: Int)
    case waitlistFull
    case alreadyBooked
    case tooLate
    case courseOnly
    /// Of several dates, this one has refused.
    indirect case atDate(eventID: ID, Refusal)
    case guestExists(ID)
    case cannotNotify(_ explanation: String)
    case capacityBelowBookings(participantCount: Int, eventID: ID)
    case hasBookings(participantCount: Int)
}

extension Optional where Wrapped: Resource {
    /// The resource, or the refusal that there is none.
    package func found() throws(Refusal) -> Wrapped {
        guard let self else { throw .notFound(Wrapped.kind) }
        return self
    }
}
