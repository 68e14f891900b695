import Foundation
import Synchronization

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

extension Frontdesk {
    /// The default transport. It stores nothing, and follows no redirect, which could take the token to another server.
    public struct URLSessionTransport: FrontdeskTransport {
        /// They last as long as the process, since on Linux ending a session can crash it.
        private static let sharing: Session = Session(reusesConnections: true)
        private static let notSharing: Session = Session(reusesConnections: false)

        private let session: Session

        /// Makes a transport. All of them share their connections.
        public init() { session = Self.sharing }

        /// A session silently repeats a request whose reused connection closes, which hides a fault that a test has set.
        package init(reusesConnections: Bool) { session = reusesConnections ? Self.sharing : Self.notSharing }

        /// Sends `request` as a data task.
        public func send(_ request: URLRequest) async throws -> (
            head: HTTPURLResponse, body: AsyncThrowingStream<Data, any Error>
        ) {
            try await session.send(request)
        }
    }
}

private struct Session {
    /// The most pieces of a body that may wait unread. A change stream that is this far behind connects again.
    private static let bufferLimit: Int = 8192

    private let receiver: Receiver = Receiver()
    private let session: URLSession

    init(reusesConnections: Bool) {
        let configuration: URLSessionConfiguration = .ephemeral
        // Each change stream keeps a connection, and the usual limit is six.
        configuration.httpMaximumConnectionsPerHost = 256
        configuration.urlCache = nil
        configuration.urlCredentialStorage = nil
        configuration.httpCookieStorage = nil
        configuration.httpShouldSetCookies = false
        if !reusesConnections { configuration.httpAdditionalHeaders = ["Connection": "close"] }
        session = URLSession(configuration: configuration, delegate: receiver, delegateQueue: nil)
    }

    func send(_ request: URLRequest) async throws -> (
        head: HTTPURLResponse, body: AsyncThrowingStream<Data, any Error>
    ) {
        try Task.checkCancellation()
        let heads = AsyncThrowingStream.makeStream(of: HTTPURLResponse.self)
        let body = AsyncThrowingStream.makeStream(
            of: Data.self, bufferingPolicy: .bufferingOldest(Self.bufferLimit))
        let task = session.dataTask(with: request)
        receiver.expect(Receiver.Exchange(head: heads.continuation, body: body.continuation), from: task)
        body.continuation.onTermination = { ending in
            if case .finished(nil) = ending { return }
            // On Linux this waits for the session's queue, which a cancellation handler must not do.
            DispatchQueue.global().async { task.cancel() }
        }
        task.resume()
        for try await head in heads.stream { return (head, body.stream) }
        throw CancellationError()
    }
}

/// The session's delegate, since on Linux a task's own is not given the body.
private final class Receiver: NSObject, URLSessionDataDelegate {
    struct Exchange {
        let head: AsyncThrowingStream<HTTPURLResponse, any Error>.Continuation
        let body: AsyncThrowingStream<Data, any Error>.Continuation
    }

    private let exchanges: Mutex<[Int: Exchange]> = Mutex([:])

    func expect(_ exchange: Exchange, from task: URLSessionTask) {
        exchanges.withLock { $0[task.taskIdentifier] = exchange }
    }

    func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
        guard let exchange = exchanges.withLock({ $0[dataTask.taskIdentifier] }) else { return }
        if let response = dataTask.response as? HTTPURLResponse { exchange.head.yield(response) }
        if case .dropped = exchange.body.yield(data) {
            exchange.body.finish(throwing: URLError(.dataLengthExceedsMaximum))
        }
    }

    func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
        finish(task, with: error == nil ? task.response : nil, error: error.map(withoutURL))
    }

    func urlSession(
        _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
        newRequest request: URLRequest, completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        completionHandler(nil)
    }

    #if canImport(FoundationNetworking)
        /// A 401 is a reply like any other. Left to itself, a session on Linux waits for ever for a password.
        func urlSession(
            _ session: URLSession, task: URLSessionTask, didReceive challenge: URLAuthenticationChallenge,
            completionHandler:
                @escaping @Sendable (URLSession.AuthChallengeDisposition, URLCredential?) -> Void
        ) {
            finish(task, with: challenge.failureResponse, error: nil)
            completionHandler(.cancelAuthenticationChallenge, nil)
        }

        /// Asked for when a reused connection has closed before the reply. The session would send the request again
        /// without its body, for which the server would then wait.
        func urlSession(
            _ session: URLSession, task: URLSessionTask,
            needNewBodyStream completionHandler: @escaping @Sendable (InputStream?) -> Void
        ) {
            finish(task, with: nil, error: URLError(.networkConnectionLost))
            completionHandler(nil)
        }
    #endif

    /// A session's error holds the URL, and so prints a guest's secret.
    private func withoutURL(_ error: any Error) -> any Error {
        guard let error = error as? URLError else { return error }
        return URLError(error.code, userInfo: [NSLocalizedDescriptionKey: error.localizedDescription])
    }

    private func finish(_ task: URLSessionTask, with response: URLResponse?, error: (any Error)?) {
        guard let exchange = exchanges.withLock({ $0.removeValue(forKey: task.taskIdentifier) }) else {
            return
        }
        if let response = response as? HTTPURLResponse { exchange.head.yield(response) }
        exchange.head.finish(throwing: error ?? URLError(.badServerResponse))
        exchange.body.finish(throwing: error)
    }
}
