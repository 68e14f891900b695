import FrontdeskJSON

extension Frontdesk.Guests {
    /// What a guest says of their party. A form can bind its controls to the properties and the subscripts.
    public struct Party: Hashable, Codable, Sendable {
        /// Who the party is.
        public var name: String
        /// Where its notices go.
        public var email: String
        /// How many it is.
        public var seats: Int
        /// For the staff. A blank one is none.
        public var note: String
        /// Of its notices and its page, like `de`. By default it follows `Accept-Language`, or else the desk's.
        public var language: String?
        /// By the names of the event's questions.
        public var answers: [String: Frontdesk.Answer] = [:]

        /// Makes a party, by default that of an empty form.
        public init(name: String = "", email: String = "", seats: Int = 1, note: String = "") {
            self.name = name
            self.email = email
            self.seats = seats
            self.note = note
        }

        /// The answer to the question of this name, for a text field or a picker. It is empty while there is none.
        public subscript(text question: String) -> String {
            get { if case .text(let text) = answers[question] { text } else { "" } }
            set { answers[question] = newValue.isEmpty ? nil : .text(newValue) }
        }

        /// The answer to the question of this name, for a checkbox.
        public subscript(flag question: String) -> Bool {
            get { answers[question] == .flag(true) }
            set { answers[question] = .flag(newValue) }
        }

        var fields: [JSON.Member] {
            members([
                "name": name, "email": email, "seats": seats, "note": note, "language": language,
                "answers": answers.json,
            ])
        }
    }
}
