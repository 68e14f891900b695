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
    func edit(of event: Event, by patch: EventInput, zones: Zones) throws -> EventEdit {
        let details = try event.details(after: patch, zones: zones)
        guard var occurrence = event.occurrence else { return EventEdit(event, to: details, occurrence: nil) }
        let planned = try series.find(occurrence.seriesID).flatMap { series in
            zones[series.details.template.timeZone].map { series.details.event(on: occurrence.day, in: $0) }
        }
        occurrence.recordEdit(from: event.details, to: details, planned: planned)
        return EventEdit(event, to: details, occurrence: occurrence)
    }

    func plan(patching series: inout Series, with input: SeriesInput, zones: Zones, at now: Instant) throws
        -> SeriesPlan
    {
        let (details, zone) = try input.validated(patching: series.details, zones: zones)
        let old = exchange(&series.details, with: details)
        let plan = try plan(for: series, in: zone, at: now)
        if let event = plan.overbooked, details.template.capacity != old.template.capacity {
            throw Refusal.capacityBelowBookings(
                participantCount: event.attendance.seatCount, eventID: event.id)
        }
        return plan
    }

    func plan(for series: Series, in zone: Zone, at now: Instant) throws -> SeriesPlan {
        var publicPast: [Event] = []
        if !series.details.template.isPublic {
            var filter = EventFilter(start: DateWindow(before: now + .milliseconds(1)), seriesID: series.id)
            filter.isForGuests = true
            publicPast = try PageRequest.all { try events.list(filter, at: now, $0) }
        }
        return try SeriesPlan(
            for: series.details, in: zone, upcoming: events.upcoming(in: series.id, at: now),
            takenDays: Set(events.days(in: series.id, from: SeriesPlan.firstOpenDay(at: now))),
            publicPast: publicPast, at: now)
    }
}
