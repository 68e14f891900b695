import Domain
import FrontdeskStorage

// Each reads what a rule needs to make its plan. Nothing here writes, so an edit and its preview share it.
extension Transaction {
    func plan(changing booking: Booking, to details: Participant.Details, by booker: Booker, at now: Instant)
        throws -> BookingPlan
    {
        let isResized = details.seats != booking.party.details.seats
        let waitlist = isResized ? try participants.waitlist(of: booking.event) : []
        return try BookingPlan(changing: booking, to: details, waitlist: waitlist, by: booker, at: now)
    }

    func plan(
        cancelling booking: Booking, as kind: BookingCancellation.Kind?, by booker: Booker, at now: Instant
    ) throws -> BookingPlan {
        BookingPlan(
            cancelling: booking, as: kind, waitlist: try participants.waitlist(of: booking.event), by: booker,
            at: now)
    }

    func plan(_ edit: EventEdit, notifying: Bool, zones: Zones, at now: Instant) throws -> BookingPlan {
        let hasFreeSeats = edit.details.capacity > edit.event.attendance.seatCount
        let waitlist = hasFreeSeats ? try participants.waitlist(of: edit.event) : []
        return BookingPlan(edit, waitlist: waitlist, notifying: notifying, zones: zones, at: now)
    }

    /// An occurrence notes which of its fields no longer follow its series.
    func edit(of event: Event, by patch: EventInput, zones: Zones, at now: Instant) throws -> EventEdit {
        let details = try event.details(after: patch, zones: zones)
        guard var occurrence = event.occurrence else { return EventEdit(event, to: details, occurrence: nil) }
        let series = try series.find(occurrence.seriesID)
        let zone = series.flatMap { zones[$0.details.template.timeZone] }
        let planned = zone.flatMap { series?.details.event(on: occurrence.day, in: $0) }
        occurrence.recordEdit(from: event.details, to: details, planned: planned)
        let edit = EventEdit(event, to: details, occurrence: occurrence)
        if let zone { try closures.all().requireOpen(for: edit, in: zone, at: now) }
        return edit
    }
}
