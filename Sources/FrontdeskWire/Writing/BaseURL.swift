/// Where the client reaches the service: the base of every URL in a reply.
package struct BaseURL: Hashable, Sendable {
    let isSecure: Bool
    let authority: String
    /// Empty, or the path under which a proxy serves Frontdesk.
    package let path: String

    package init(isSecure: Bool, authority: String, path: String) {
        self.isSecure = isSecure
        self.authority = authority
        self.path = path
    }

    package var text: String { "\(isSecure ? "https" : "http")://\(authority)\(path)" }

    /// None of this needs escaping in JSON.
    func write(to sink: (UnsafeBufferPointer<UInt8>) -> Void) {
        var authority = authority
        var path = path
        ((isSecure ? "https://" : "http://") as StaticString).withUTF8Buffer(sink)
        authority.withUTF8(sink)
        path.withUTF8(sink)
    }
}
