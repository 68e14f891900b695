import Foundation

extension Frontdesk {
    /// What the owner has set up. Its ``details`` can be read as its own properties.
    @dynamicMemberLookup
    public struct Settings: Identifiable, Hashable, Codable, Sendable {
        /// The settings that can be changed.
        public struct Details: Hashable, Codable, Sendable {
            /// What the desk is called.
            public var deskName: String
            /// The desk's IANA time zone. Changing it moves no stored event.
            public var timeZone: Zone?
            /// The address that links start with.
            public var publicURL: String?
            /// Whether guests can book.
            public var publicBooking: Bool = false
            /// For how long after an event its participants are kept, like `6mo`, or `nil` for ever.
            public var keepGuests: Span?
            /// For how long finished messages are kept, like `90d`, or `nil` for ever.
            public var keepMessages: Span?
            /// The account that e-mail is sent through.
            public var mail: Mail?
            /// Who is told of guests' bookings and cancellations.
            public var staffEmail: String?
            /// The guests' language, like `en`.
            public var language: String = "en"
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

            /// The settings of a desk with this name, and whatever else `configure` sets.
            public init(deskName: String, configure: (inout Details) -> Void = { _ in }) {
                self.deskName = deskName
                configure(&self)
            }
        }

        /// An account on a mail server.
        public struct Mail: Hashable, Codable, Sendable {
            /// The server's name.
            public var host: String
            /// By default the usual one for ``security``.
            public var port: Int?
            /// `starttls`, `tls` or `none`. By default it follows from the port.
            public var security: String?
            /// Who logs in.
            public var user: String?
            /// A new password. It is never read back. With `nil` the old one stays, unless the host, port, security or user changes.
            @Redacted public var password: String?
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
        public struct Link: Hashable, Codable, Sendable {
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
        public struct Question: Hashable, Codable, Sendable {
            /// What a question is answered with.
            public struct AnswerType: RawRepresentable, Hashable, Codable, Sendable {
                /// Any text.
                public static let text: Self = Self(rawValue: "text")
                /// A phone number.
                public static let phone: Self = Self(rawValue: "phone")
                /// One of the question's choices.
                public static let choice: Self = Self(rawValue: "choice")
                /// A tick. A required one asks for consent.
                public static let checkbox: Self = Self(rawValue: "checkbox")

                /// Its name in the API. A newer server may send one that has no constant here.
                public let rawValue: String

                /// The value that the API calls by this name.
                public init(rawValue: String) { self.rawValue = rawValue }
            }

            /// What an answer is sent under.
            public var name: String
            /// What the guest reads.
            public var label: String
            /// What it is answered with.
            public var type: AnswerType = .text
            /// Whether it must be answered.
            public var isRequired: Bool = false
            /// For the type `choice`.
            public var choices: [String] = []
            /// With one, it is asked only for the events that have it.
            public var tag: String?

            /// A question with this name and label, and whatever else `configure` sets.
            public init(name: String, label: String, configure: (inout Question) -> Void = { _ in }) {
                self.name = name
                self.label = label
                configure(&self)
            }
        }

        /// Their id.
        public let id: UUID
        /// When they were created.
        public var createdAt: Date = Date()
        /// When they were last written.
        public var updatedAt: Date = Date()
        /// What can be changed.
        public let details: Details
        /// Whether the desk has a logo.
        public var hasLogo: Bool = false
        /// The names in the API of the settings that a flag or a variable gives.
        public var fixed: [String] = []

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(id: UUID = UUID(), details: Details, configure: (inout Self) -> Void = { _ in }) {
            self.id = id
            self.details = details
            configure(&self)
        }

        /// One of the ``details``.
        public subscript<Value>(dynamicMember path: KeyPath<Details, Value>) -> Value {
            details[keyPath: path]
        }
    }
}
