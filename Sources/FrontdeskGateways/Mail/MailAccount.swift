import FrontdeskHTTP

/// A mail server, and how to log in to it.
package struct MailAccount: Equatable, Sendable {
    enum Security {
        case implicitTLS, startTLS
        /// On loopback, where plain text would do: STARTTLS if it is offered, with any certificate.
        case opportunistic
        case none
    }

    /// The host and port.
    package let authority: String
    let security: Security
    let user: String?
    let password: String

    /// Reads `smtp://user:password@host:587`, with an optional `?tls=off`, or the same with `smtps`.
    init?(_ text: String) {
        let scheme = text.prefix { $0 != ":" }.lowercased()
        guard scheme == "smtp" || scheme == "smtps",
            let url = AbsoluteURL("http" + text.dropFirst(scheme.count)),
            url.path.isEmpty, url.query.isEmpty || (url.query == "tls=off" && scheme == "smtp")
        else { return nil }
        let credentials = url.credentials.dropLast()
        let name = credentials.prefix { $0 != ":" }
        guard let user = URLEncoding.decode(name.utf8, plusIsSpace: false),
            let password = URLEncoding.decode(
                credentials[name.endIndex...].dropFirst().utf8, plusIsSpace: false),
            !(user + password).utf8.contains(where: { $0 < 0x20 })
        else { return nil }
        let hasPort = url.authority.count > url.hostName.count + 1
        authority = "\(url.hostName):\(hasPort ? url.port : scheme == "smtps" ? 465 : 25)"
        security =
            scheme == "smtps"
            ? .implicitTLS
            : !url.query.isEmpty ? .none : AbsoluteURL.isLoopback(url.hostName) ? .opportunistic : .startTLS
        self.user = user.isEmpty ? nil : user
        self.password = password
    }
}
