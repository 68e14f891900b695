import Foundation

/// A client of one Frontdesk.
///
/// A call throws a ``Problem`` if the server turns it down, the transport's own error if no reply comes, and
/// `CancellationError` if its task is cancelled, which also cancels its request.
public struct Frontdesk: Sendable {
    /// The waits before each repeat of a call that got no reply, or that the server asked to be made again.
    ///
    /// A longer `Retry-After` is heeded up to 30 seconds. Beyond that the call throws instead.
    public var retryDelays: [Duration] = [.milliseconds(250), .seconds(1), .seconds(4)]

    let url: URL
    /// A function, so that printing a client does not show it.
    let token: @Sendable () -> String?
    let transport: any FrontdeskTransport
    package var pause: @Sendable (Duration) async throws -> Void = { try await Task.sleep(for: $0) }

    /// Makes a client. Nothing is sent until the first call.
    /// - Parameters:
    ///   - url: The server's root, with the path under which a proxy serves it, if any.
    ///   - token: The owner's token or an issued one. Guests need none.
    ///   - transport: What carries the requests.
    public init(url: URL, token: String? = nil, transport: any FrontdeskTransport = URLSessionTransport()) {
        self.url = url
        self.transport = transport
        let token: String? = token?.trimmingCharacters(in: .whitespacesAndNewlines)
        self.token = { token }
    }
}
