/// The app's own, beside `Frontdesk.Event`.
public struct Event: Equatable {
    public let title: String?

    public init(title: String?) { self.title = title }
}
