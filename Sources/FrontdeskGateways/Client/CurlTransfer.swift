import CFrontdeskCurl
import Domain
import FrontdeskHTTP

/// One call in progress: its libcurl handle, and what has come back so far.
///
/// `@unchecked Sendable` because its maker hands it to the client's thread and does not touch it again.
final class CurlTransfer: @unchecked Sendable {
    private static let bodyLimit = 64 << 10
    private static let headerLimit = 64 << 10

    let handle = curl_easy_init()
    private let timeout: Duration
    private let completion: (Result<HTTPClient.Reply, HTTPClient.Failure>) -> Void
    private let url: String
    /// Zero until libcurl opens a connection. Before 8.7 only this shows that it has chosen a proxy.
    private let dialledPort: UnsafeMutablePointer<Int32> = .allocate(capacity: 1)
    private let headers: CurlList
    private var headerByteCount = 0
    private var status: Int?
    private var retryAfter: Duration?
    private var body: [UInt8] = []

    init(
        _ call: HTTPClient.Call, certificateFile: String?,
        completion: @escaping (Result<HTTPClient.Reply, HTTPClient.Failure>) -> Void
    ) {
        self.url = call.url
        self.timeout = call.timeout
        self.completion = completion
        headers = CurlList(call.headers + ["Expect:"])
        frontdesk_set_pointer(handle, CURLOPT_URL, call.url)
        frontdesk_set_pointer(handle, CURLOPT_HTTPHEADER, headers.pointer)
        setCommonOptions(
            of: handle, protocols: CURLPROTO_HTTP | CURLPROTO_HTTPS, certificateFile: certificateFile)
        frontdesk_set_number(handle, CURLOPT_TIMEOUT_MS, max(Int(call.timeout.milliseconds), 1))
        // A proxy's 200 to CONNECT is not the receiver's.
        frontdesk_set_number(handle, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1)
        if call.isDirect { frontdesk_set_pointer(handle, CURLOPT_NOPROXY, "*") }
        dialledPort.initialize(to: 0)
        frontdesk_note_port(handle, dialledPort)
        if let body = call.body {
            frontdesk_set_number(handle, CURLOPT_POSTFIELDSIZE, body.count)
            frontdesk_set_pointer(handle, CURLOPT_COPYPOSTFIELDS, body)
        }
        let context = Unmanaged.passUnretained(self).toOpaque()
        frontdesk_set_pointer(handle, CURLOPT_HEADERDATA, context)
        frontdesk_set_pointer(handle, CURLOPT_WRITEDATA, context)
        frontdesk_set_callback(handle, CURLOPT_HEADERFUNCTION) { bytes, _, count, context in
            CurlTransfer.at(context)?.receiveHeader(UnsafeRawBufferPointer(start: bytes, count: count))
                == true
                ? count : 0
        }
        frontdesk_set_callback(handle, CURLOPT_WRITEFUNCTION) { bytes, _, count, context in
            CurlTransfer.at(context)?.receiveBody(UnsafeRawBufferPointer(start: bytes, count: count)) == true
                ? count : 0
        }
    }

    deinit {
        curl_easy_cleanup(handle)
        dialledPort.deallocate()
    }

    func finish(_ code: CURLcode) {
        guard let status else {
            return completion(.failure(HTTPClient.Failure(explanation: explanation(of: code))))
        }
        completion(
            .success(
                HTTPClient.Reply(status: status, retryAfter: retryAfter, body: code == CURLE_OK ? body : nil))
        )
    }

    func abandon() {
        completion(
            .failure(HTTPClient.Failure(explanation: "was not heard out, because Frontdesk is stopping")))
    }

    private static func at(_ context: UnsafeMutableRawPointer?) -> CurlTransfer? {
        context.map { Unmanaged<CurlTransfer>.fromOpaque($0).takeUnretainedValue() }
    }

    private func receiveHeader(_ bytes: UnsafeRawBufferPointer) -> Bool {
        let line = String(decoding: bytes, as: UTF8.self).trimmed
        let name = "retry-after:"
        if line.isEmpty, case let code = frontdesk_get_number(handle, CURLINFO_RESPONSE_CODE), code >= 200 {
            status = code
        } else if line.prefix(name.count).lowercased() == name {
            retryAfter = Self.delay(String(line.dropFirst(name.count)).trimmed)
        }
        headerByteCount += bytes.count
        return headerByteCount <= Self.headerLimit
    }

    private func receiveBody(_ bytes: UnsafeRawBufferPointer) -> Bool {
        body += bytes
        return body.count <= Self.bodyLimit
    }

    /// Seconds, or an HTTP date (RFC 9110, section 10.2.3).
    private static func delay(_ text: String) -> Duration? {
        if let seconds = Double(text) { return Duration(untrustedSeconds: seconds) }
        let date = curl_getdate(text, nil)
        return date < 0 ? nil : Duration(untrustedSeconds: Double(date - time(nil)))
    }

    private func explanation(of code: CURLcode) -> String {
        let proxy = "the outgoing proxy (http_proxy, https_proxy or ALL_PROXY)"
        let usedProxy = dialledPort.pointee != 0 && Int(dialledPort.pointee) != AbsoluteURL(url)?.port
        let proxyStatus = frontdesk_get_number(handle, CURLINFO_HTTP_CONNECTCODE)
        return switch Int32(code) {
        case CURLE_COULDNT_RESOLVE_PROXY: "was not reached: the name of \(proxy) does not resolve"
        case CURLE_COULDNT_CONNECT where usedProxy:
            "was not reached: \(proxy) refused the connection, or is down"
        case _ where proxyStatus >= 300: "was not reached: \(proxy) answered \(proxyStatus)"
        default: symptom(of: code) + (usedProxy ? ", through \(proxy)" : "")
        }
    }

    private func symptom(of code: CURLcode) -> String {
        switch Int32(code) {
        case _ where headerByteCount > Self.headerLimit: "answered with a header that does not end"
        case CURLE_OPERATION_TIMEDOUT:
            "timed out: no answer within \(timeout.secondsText)"
        case CURLE_OK, CURLE_GOT_NOTHING, CURLE_PARTIAL_FILE: "closed the connection without answering"
        case CURLE_SEND_ERROR, CURLE_RECV_ERROR: "reset the connection before answering"
        case CURLE_UNSUPPORTED_PROTOCOL, CURLE_WEIRD_SERVER_REPLY:
            "answered with something that is not valid HTTP"
        default: connectionSymptom(of: Int32(code))
        }
    }
}

extension Duration {
    /// Clamped, since `seconds` traps on a huge or undefined number.
    init?(untrustedSeconds seconds: Double) {
        guard !seconds.isNaN else { return nil }
        self = .seconds(min(max(seconds, 0), 1e6))
    }
}
