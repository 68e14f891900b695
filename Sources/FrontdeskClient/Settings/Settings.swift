import Foundation

extension Frontdesk {
    /// What the owner has set up. Its ``details`` can be read as its own properties.
    @dynamicMemberLookup
    public struct Settings: Identifiable, Hashable, Sendable {
        /// The settings that can be changed.
        public struct Details: Hashable, Sendable {
            /// What the desk is called.
            public var deskName: String = ""
            /// The desk's IANA time zone. Changing it moves no stored event.
            public var timeZone: String?
            /// The address that links start with.
            public var publicURL: String?
            /// Whether guests can book.
            public var publicBooking: Bool = false
            /// For how long after an event its participants are kept, like `6mo`, or `nil` for ever.
            public var keepGuests: String?
            /// For how long finished messages are kept, like `90d`, or `nil` for ever.
            public var keepMessages: String?
            /// The account that e-mail is sent through.
            public var mail: Mail?
            /// Who is told of guests' bookings and cancellations.
            public var staffEmail: String?
            /// The guests' language, like `en`.
            public var language: String = ""
            /// What the guest's page says of the desk.
            public var intro: String?
            /// The colour of the guest's page, like `#17695c`.
            public var accentColor: String?
            /// Up to five, on the guest's page and at the end of each notice.
            public var links: [Link] = []
            /// Up to ten.
            public var questions: [Question] = []
            /// The sites that may frame the guest's page.
            public var embedOrigins: [String] = []
        }

        /// An account on a mail server.
        public struct Mail: Hashable, Sendable {
            /// The server's name.
            public var host: String
            /// By default the usual one for ``security``.
            public var port: Int?
            /// `starttls`, `tls` or `none`. By default it follows from the port.
            public var security: String?
            /// Who logs in.
            public var user: String?
            /// A new password. It is never read back. With `nil` the old one stays, unless the server or the user changes.
            public var password: String?
            /// Whether the server has one.
            public internal(set) var hasPassword: Bool = false
            /// The sender, like `Studio <desk@example.com>`.
            public var from: String
            /// Where replies go.
            public var replyTo: String?
            /// The most e-mails that are sent in a minute.
            public var perMinute: Int?

            /// Makes an account.
            public init(host: String, from: String, user: String? = nil, password: String? = nil) {
                self.host = host
                self.from = from
                self.user = user
                self.password = password
            }
        }

        /// A link such as an imprint.
        public struct Link: Hashable, Sendable {
            /// Its words.
            public var title: String
            /// It starts with `https://`, `http://` or `mailto:`.
            public var url: String

            /// Makes a link.
            public init(title: String, url: String) {
                self.title = title
                self.url = url
            }
        }

        /// Something to ask each guest who books.
        public struct Question: Hashable, Sendable {
            /// What an answer is sent under.
            public var name: String
            /// What the guest reads.
            public var label: String
            /// `text`, `phone`, `choice` or `checkbox`.
            public var type: String = "text"
            /// Whether it must be answered.
            public var isRequired: Bool = false
            /// For the type `choice`.
            public var choices: [String] = []
            /// With one, it is asked only for the events that have it.
            public var tag: String?

            /// Makes a question.
            public init(name: String, label: String) {
                self.name = name
                self.label = label
            }
        }

        /// Their id.
        public let id: UUID
        /// When they were created.
        public let createdAt: Date
        /// When they were last written.
        public let updatedAt: Date
        /// What can be changed.
        public let details: Details
        /// Whether the desk has a logo.
        public let hasLogo: Bool
        /// The names in the API of the settings that a flag or a variable gives.
        public let fixed: [String]

        /// One of the ``details``.
        public subscript<Value>(dynamicMember path: KeyPath<Details, Value>) -> Value {
            details[keyPath: path]
        }
    }
}
