/// The account that the channel `mail` sends through.
package struct MailSettings: Equatable, Sendable {
    package enum Security: String, CaseIterable, Sendable {
        case startTLS = "starttls"
        case tls
        case plain = "none"

        package var usualPort: Int {
            switch self {
            case .startTLS: 587
            case .tls: 465
            case .plain: 25
            }
        }
    }

    package static let channel: String = "mail"
    package static let paces: ClosedRange<Int> = 1...60_000

    package var host: String?
    package var port: Int?
    package var security: Security?
    package var user: String?
    package var password: String?
    package var from: String?
    package var replyTo: String?
    package var perMinute: Int?

    package init() {}

    /// Whether the password would go to the same server, in the same way and for the same user. Otherwise whoever
    /// may change the settings could have it sent to themselves.
    package func hasSameLogin(as other: MailSettings) -> Bool {
        var tidied = self
        var unused = Validation()
        tidied.validate(&unused)
        return (tidied.host, tidied.port, tidied.security, tidied.user) == (
            other.host, other.port, other.security, other.user
        )
    }

    /// The port and the security each follow from the other.
    mutating func validate(_ check: inout Validation) {
        host = check.requiredLine(host, "mail.host", limit: 254).lowercased()
        let security = security ?? (port == Security.tls.usualPort ? .tls : .startTLS)
        self.security = security
        port = check.number(port, "mail.port", in: 1...65_535) ?? security.usualPort
        user = check.singleLine(user, "mail.user", limit: 254)
        // White space may be part of a password.
        password = check.text(password, "mail.password", limit: 500)
        if password?.unicodeScalars.contains(where: \.isControl) == true {
            check.reject("mail.password", .invalid, "must be one line, with no control characters.")
        }
        if password != nil, user == nil { check.reject("mail.user", .required, "is needed with a password.") }
        from = check.requiredLine(from, "mail.from", limit: 500)
        replyTo = check.address(replyTo, "mail.replyTo")
        perMinute = check.number(perMinute, "mail.perMinute", in: Self.paces)
    }
}
