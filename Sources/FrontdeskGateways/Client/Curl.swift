import CFrontdeskCurl
import Domain

// What HTTP and SMTP have in common.

/// libcurl's list of lines, which must outlive the transfer that uses it.
final class CurlList {
    private var list: OpaquePointer?

    init(_ lines: [String]) { for line in lines { list = curl_slist_append(list, line) } }

    deinit { curl_slist_free_all(list) }

    var pointer: UnsafeRawPointer? { UnsafeRawPointer(list) }
}

func setCommonOptions(of handle: UnsafeMutableRawPointer?, protocols: Int32, certificateFile: String?) {
    frontdesk_set_number(handle, CURLOPT_PROTOCOLS, Int(protocols))
    frontdesk_set_number(handle, CURLOPT_NOSIGNAL, 1)
    // Giving up on a name must not wait for the resolver, which would stall every other call.
    frontdesk_set_number(handle, CURLOPT_QUICK_EXIT, 1)
    guard let certificateFile else { return }
    frontdesk_set_pointer(handle, CURLOPT_CAINFO, certificateFile)
    // Otherwise libcurl goes on trusting the system's folder of authorities too.
    frontdesk_set_pointer(handle, CURLOPT_CAPATH, nil)
}

/// Continues a sentence that starts with whoever was called.
func connectionSymptom(of code: Int32) -> String {
    switch code {
    case CURLE_COULDNT_RESOLVE_HOST: "could not be found: its host name does not resolve"
    case CURLE_COULDNT_CONNECT: "refused the connection, or could not be reached"
    case CURLE_PEER_FAILED_VERIFICATION:
        "has a TLS certificate that is not trusted, has expired or is for another name"
    case CURLE_SSL_CONNECT_ERROR: "failed the TLS handshake"
    default: "could not be called (\(String(cString: curl_easy_strerror(CURLcode(code)))))"
    }
}

extension Duration {
    var secondsText: String { "\(Double(milliseconds) / 1000) seconds" }
}
