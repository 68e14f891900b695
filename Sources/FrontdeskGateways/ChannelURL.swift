import Domain
import FrontdeskHTTP

/// Where a channel leads, as an operator writes it.
package enum ChannelURL: Equatable, Sendable {
    case webhook(WebhookFormat, AbsoluteURL)
    case mail(MailAccount)

    package var kind: ChannelKind {
        switch self {
        case .webhook(let format, _): format.kind
        case .mail: .email
        }
    }

    /// Reads `https://…`, a provider's `slack+https://…`, or `smtp://…` and `smtps://…`.
    package init?(_ text: String) {
        let prefix = text.prefix { $0 != "+" && $0 != ":" }
        if let account = MailAccount(text) {
            self = .mail(account)
        } else if let url = AbsoluteURL(text) {
            self = .webhook(.standard, url)
        } else if let format = WebhookFormat(rawValue: prefix.lowercased()),
            text[prefix.endIndex...].first == "+",
            let url = AbsoluteURL(String(text[prefix.endIndex...].dropFirst()))
        {
            self = .webhook(format, url)
        } else {
            return nil
        }
    }
}
