import Domain

/// The last answer to "which event is next available?" in one snapshot of the store.
///
/// Clients that name no start all ask the same, and one snapshot serves many of them. Its rows never change,
/// and time only rules events out, so the first stays the first until it starts.
final class FirstOpenEventCache {
    private var known: (window: DateWindow, now: Instant, event: Event?)?

    func event(in window: DateWindow, at now: Instant, orFind find: () throws -> Event?) rethrows -> Event? {
        if let known, known.window == window, known.now <= now, known.event?.isSelectable(at: now) ?? true {
            return known.event
        }
        let event = try find()
        if window.from == nil { known = (window, now, event) }
        return event
    }
}
