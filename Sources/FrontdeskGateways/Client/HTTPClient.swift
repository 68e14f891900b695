import CFrontdeskCurl
import Dispatch
import Synchronization

/// Makes HTTP calls through libcurl, any number at once on one thread, reusing connections.
///
/// It verifies TLS, follows no redirect, speaks only http and https, and reads a reply only up to a cap.
package final class HTTPClient: Sendable {
    package struct Call: Sendable {
        package var url: String
        package var headers: [String]
        /// With none, the call is a `GET`.
        package var body: [UInt8]?
        package var timeout: Duration
        /// Whether to ignore the proxy that the environment names.
        package var isDirect: Bool

        package init(
            url: String, headers: [String] = [], body: [UInt8]? = nil, timeout: Duration,
            isDirect: Bool = false
        ) {
            self.url = url
            self.headers = headers
            self.body = body
            self.timeout = timeout
            self.isDirect = isDirect
        }
    }

    /// What came back, once the reply's header was whole.
    package struct Reply: Sendable {
        package let status: Int
        let retryAfter: Duration?
        /// `nil` if it was over the cap or broke off.
        let body: [UInt8]?
    }

    /// Why no reply came. It never holds the URL, which may be a secret.
    package struct Failure: Error {
        /// Continues a sentence that starts with whoever was called.
        package let explanation: String
    }

    private struct State {
        var arrivals: [CurlTransfer] = []
        var isClosed = false
    }

    /// `@unchecked Sendable` because only `run` uses the handle, except to wake it, which libcurl allows
    /// from any thread.
    private struct Multi: @unchecked Sendable {
        let handle: UnsafeMutableRawPointer?
    }

    static let library: CURLcode = curl_global_init(Int(CURL_GLOBAL_DEFAULT))

    private let state = Mutex(State())
    private let multi: Multi
    private let certificateFile: String?

    /// - Parameter certificateFile: Trusted authorities, in place of the system's bundle.
    package init(certificateFile: String? = nil) {
        _ = Self.library
        self.certificateFile = certificateFile
        multi = Multi(handle: curl_multi_init())
        frontdesk_keep_connections(multi.handle, 64)
        DispatchQueue(label: "frontdesk.client").async { self.run() }
    }

    deinit { curl_multi_cleanup(multi.handle) }

    package func perform(_ call: Call) async throws(Failure) -> Reply {
        let result = await withCheckedContinuation { continuation in
            let transfer = CurlTransfer(call, certificateFile: certificateFile) {
                continuation.resume(returning: $0)
            }
            let isAccepted = state.withLock { state in
                if !state.isClosed { state.arrivals.append(transfer) }
                return !state.isClosed
            }
            if isAccepted { curl_multi_wakeup(multi.handle) } else { transfer.abandon() }
        }
        return try result.get()
    }

    /// Fails the calls under way, and all later ones.
    package func close() {
        state.withLock { $0.isClosed = true }
        curl_multi_wakeup(multi.handle)
    }

    private func run() {
        var active: [UnsafeMutableRawPointer?: CurlTransfer] = [:]
        while true {
            let (arrivals, isClosed) = state.withLock { (exchange(&$0.arrivals, with: []), $0.isClosed) }
            for transfer in arrivals {
                if curl_multi_add_handle(multi.handle, transfer.handle) == 0 {
                    active[transfer.handle] = transfer
                } else {
                    transfer.abandon()
                }
            }
            if isClosed { break }
            var running: Int32 = 0
            curl_multi_perform(multi.handle, &running)
            while let message = frontdesk_next_message(multi.handle)?.pointee {
                curl_multi_remove_handle(multi.handle, message.easy_handle)
                active.removeValue(forKey: message.easy_handle)?.finish(message.data.result)
            }
            curl_multi_poll(multi.handle, nil, 0, .max, nil)
        }
        for transfer in active.values {
            curl_multi_remove_handle(multi.handle, transfer.handle)
            transfer.abandon()
        }
    }
}
