import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// Carries one HTTP request to the server, and its reply back.
public protocol FrontdeskTransport: Sendable {
    /// Returns once the reply's head has come, whatever its status, and gives the body as it arrives.
    ///
    /// The request must end when the calling task is cancelled, and when the body is no longer being read.
    func send(_ request: URLRequest) async throws -> (
        head: HTTPURLResponse, body: AsyncThrowingStream<Data, any Error>
    )
}
