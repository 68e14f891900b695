import Foundation

// Values for previews and tests.

/// 2041-03-04T18:00:00Z. It is fixed, so that a snapshot of a screen stays the same.
private let sampleStart: Date = Date(timeIntervalSince1970: 2_246_032_800)
private let sampleAddress: String = "guest@example.com"

extension Frontdesk.Event {
    /// A yoga class with free seats.
    public static let sample: Self = Self(
        details: Details(title: "Yoga", startDate: sampleStart, capacity: 12) {
            $0.endDate = sampleStart + 3600
            $0.locationName = "Studio 1"
            $0.isPublic = true
            $0.hasWaitlist = true
        }, participantCount: 4)
}

extension Frontdesk.PublicEvent {
    /// ``Frontdesk/Event/sample`` as guests see it.
    public static let sample: Self = Self(
        id: Frontdesk.Event.sample.id, title: "Yoga", startDate: sampleStart, seatsLeft: 8
    ) {
        $0.endDate = sampleStart + 3600
        $0.locationName = "Studio 1"
        $0.hasWaitlist = true
    }
}

extension Frontdesk.Participant {
    /// A party that is booked for ``Frontdesk/Event/sample``.
    public static let sample: Self = Self(
        eventID: Frontdesk.Event.sample.id, details: Details(name: "A guest", email: sampleAddress))
}

extension Frontdesk.Booking {
    /// ``Frontdesk/Participant/sample`` as the guest sees it.
    public static let sample: Self = Self(
        id: Frontdesk.Participant.sample.id, name: "A guest", event: .sample
    ) { $0.email = sampleAddress }
}

extension Frontdesk.Guest {
    /// A guest with one booking.
    public static let sample: Self = Self(details: Details(email: sampleAddress, name: "A guest")) {
        $0.bookingCount = 1
    }
}

extension Frontdesk.Cancellation {
    /// A cancellation that came in time.
    public static let sample: Self = Self(
        eventID: Frontdesk.Event.sample.id, participantID: UUID(), name: "A guest", kind: .early)
}

extension Frontdesk.Series {
    /// A weekly class.
    public static let sample: Self = Self(
        details: Details(Frontdesk.Event.sample.details, repeatRule: "FREQ=WEEKLY"))
}

extension Frontdesk.PublicSeries {
    /// A series with one coming date.
    public static let sample: Self = Self(startDate: sampleStart, seatsLeft: 8, dates: [.sample]) {
        $0.title = "Yoga"
    }
}

extension Frontdesk.Enrolment {
    /// An enrolment with one date.
    public static let sample: Self = Self(bookings: [.sample])
}

extension Frontdesk.PublicEnrolment {
    /// A guest's enrolment with one date.
    public static let sample: Self = Self(bookings: [.sample])
}

extension Frontdesk.Closure {
    /// Two weeks of holidays.
    public static let sample: Self = Self(
        details: Details(
            from: Frontdesk.Day(year: 2041, month: 4, day: 15),
            through: Frontdesk.Day(year: 2041, month: 4, day: 28), reason: "Holidays"))
}

extension Frontdesk.ToDo {
    /// An open to-do with a date.
    public static let sample: Self = Self(
        details: Details(title: "Buy milk") { $0.dueDate = .time(sampleStart) })
}

extension Frontdesk.Message {
    /// A message that has been sent.
    public static let sample: Self = Self(details: Details(text: "The parcel has arrived")) {
        $0.state = .sent
        $0.attemptCount = 1
        $0.sentAt = $0.createdAt
    }
}

extension Frontdesk.Attempt {
    /// An attempt that succeeded.
    public static let sample: Self = Self(startedAt: Date(), duration: .milliseconds(120)) { $0.status = 200 }
}

extension Frontdesk.Channel {
    /// An e-mail channel with nothing queued.
    public static let sample: Self = Self(name: "mail", kind: "email")
}

extension Frontdesk.Token {
    /// A token for the door.
    public static let sample: Self = Self(name: "Door", scopes: [.checkIn])
}

extension Frontdesk.Settings {
    /// Those of a studio that takes guests.
    public static let sample: Self = Self(details: Details(deskName: "Studio") { $0.publicBooking = true })
}

extension Frontdesk.Change {
    /// The creation of ``Frontdesk/Event/sample``.
    public static let sample: Self = Self(action: .created, kind: .event) {
        $0.id = Frontdesk.Event.sample.id
        $0.event = .sample
    }
}

extension Frontdesk.Problem {
    /// The refusal of a booking for an event that is full.
    public static let sample: Self = Self(
        status: 409, code: .eventNotSelectable, detail: "The event is full. Choose another."
    ) { $0.reason = .full }
}
