/// A change to an event that has yet to be made.
package struct EventEdit: Sendable {
    package let event: Event
    package let details: Event.Details
    package let occurrence: Occurrence?

    package init(_ event: Event, to details: Event.Details, occurrence: Occurrence?) {
        (self.event, self.details, self.occurrence) = (event, details, occurrence)
    }
}
