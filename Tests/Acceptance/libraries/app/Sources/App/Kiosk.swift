import Archive
import Domain
import FrontdeskClient

/// A tablet at the door, which books whoever types a name into the next event.
@MainActor public struct Kiosk {
    public let list: EventListViewModel

    public init(desk: any EventBooking) {
        list = EventListViewModel(
            desk: desk, wording: .init { $0 == .unreachable ? "Please ask at the desk." : nil })
    }

    public var rows: [Event] { list.events.map { Event(title: $0.title) } }

    public func snapshot() throws -> Snapshot<[Frontdesk.Event]> { try Snapshot(list.events) }

    public func book(_ name: String) async {
        if list.selection == nil { await list.selectNextAvailable() }
        await list.book(.init(name: name))
    }
}
