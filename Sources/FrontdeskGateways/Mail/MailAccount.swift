import Domain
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

    /// `nil` if its host is none.
    package init?(_ settings: MailSettings) {
        guard let host = settings.host, let port = settings.port, !host.contains(where: "@/?#".contains)
        else { return nil }
        let isBareIPv6 = host.count { $0 == ":" } > 1 && !host.hasPrefix("[")
        let login =
            settings.user.map { "\(URLEncoding.encode($0)):\(URLEncoding.encode(settings.password ?? ""))@" }
            ?? ""
        let scheme = settings.security == .tls ? "smtps" : "smtp"
        let query = settings.security == .plain ? "?tls=off" : ""
        self.init("\(scheme)://\(login)\(isBareIPv6 ? "[\(host)]" : host):\(port)\(query)")
    }

    /// As the settings show an account that a flag gives.
    package var settings: MailSettings {
        var settings = MailSettings()
        settings.host = AbsoluteURL.hostName(in: authority)
        settings.port = authority.split(separator: ":").last.flatMap { Int($0) }
        settings.security = security == .implicitTLS ? .tls : security == .none ? .plain : .startTLS
        settings.user = user
        settings.password = password.isEmpty ? nil : password
        return settings
    }
}
