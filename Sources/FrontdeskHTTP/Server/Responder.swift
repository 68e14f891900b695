import FrontdeskWaiting

/// What a server serves. Calls start on a network loop, which they must not block.
package protocol Responder: Sendable {
    /// The most bytes that this request's body may have. A larger one is answered 413 before it is read.
    func bodyLimit(for head: Request) -> Int

    /// A reason not to read this request's body, or `nil` to go on.
    func refusal(of head: Request) -> Response?

    /// - Parameter peer: `nil` if the client had gone before it was accepted.
    /// - Parameter hasRoom: Whether the server has memory for a reply of this many bytes.
    /// - Parameter hangUp: Fires when the client stops sending, which may mean that it has left or that it only
    ///   listens now. It closes when the connection does.
    func respond(to request: Request, from peer: IPAddress?, hasRoom: (Int) -> Bool, hangUp: Signal) async
        -> Response

    /// - Parameter head: `nil` when the request did not get that far.
    func respond(to error: ProtocolError, head: Request?) -> Response
}
