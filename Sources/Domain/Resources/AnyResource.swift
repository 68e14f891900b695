/// A resource of whatever kind.
package enum AnyResource: Equatable, Sendable {
    case message(Message)
    case toDo(ToDo)
    case guest(Guest)
    case event(Event)
    case participant(Participant)
    case cancellation(BookingCancellation)
    case series(Series)
    case closure(Closure)
    case token(Token)
    case settings(DeskSettings)
}
