import Foundation

/// A client of one Frontdesk.
///
/// A call throws a ``Problem`` if the server turns it down, the transport's own error if no reply comes, and
/// `CancellationError` if its task is cancelled, which also cancels its request.
public struct Frontdesk: Sendable {
    /// Gives the token for a call.
    ///
    /// It is asked before each call with `nil`, and once more with a token that the server has rejected. A different
    /// answer then repeats the call. Return `nil` when the user is signed out. Several calls may ask at once.
    public typealias TokenProvider = @Sendable (_ rejected: String?) async throws -> String?

    /// The waits before each repeat of a call whose connection failed, or that the server asked to be made again.
    ///
    /// A longer `Retry-After` is heeded up to 30 seconds. Beyond that the call throws instead.
    public var retryDelays: [Duration] = [.milliseconds(250), .seconds(1), .seconds(4)]

    /// How long a call waits for a server that says nothing. It then throws `URLError.timedOut`, with no repeat.
    ///
    /// A call that is slow by nature, such as an import or one that waits for a delivery, gets that time on top.
    public var timeout: Duration = .seconds(20)

    let url: URL
    let tokenProvider: TokenProvider
    let transport: any FrontdeskTransport
    package var pause: @Sendable (Duration) async throws -> Void = { try await Task.sleep(for: $0) }

    /// Makes a client. Nothing is sent until the first call.
    /// - Parameters:
    ///   - url: The server's root, with the path under which a proxy serves it, if any.
    ///   - token: The owner's token or an issued one. Guests need none.
    ///   - transport: What carries the requests.
    public init(url: URL, token: String? = nil, transport: any FrontdeskTransport = URLSessionTransport()) {
        self.init(url: url, transport: transport) { _ in token }
    }

    /// Makes a client whose token can change, so that the view models that hold it need not be made again.
    public init(
        url: URL, transport: any FrontdeskTransport = URLSessionTransport(),
        tokenProvider: @escaping TokenProvider
    ) {
        self.url = url
        self.transport = transport
        self.tokenProvider = tokenProvider
    }
}
