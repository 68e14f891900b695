import Domain
import FrontdeskJSON
import FrontdeskWire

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

extension Frontdesk.Guests.Party {
    /// Without the answers to other events' questions.
    func answering(_ event: Frontdesk.PublicEvent) -> Self {
        var party = self
        party.answers = answers.filter { name, _ in event.questions.contains { $0.name == name } }
        return party
    }

    /// What the server's own rules say of this party at an event.
    func faults(at event: Frontdesk.PublicEvent) -> [Frontdesk.FieldError] {
        let questions = event.questions.map(\.rule)
        var party = answering(event)
        party.seats = 1
        let input = ParticipantInput(fromGuest: FieldReader(party.fields), isNew: true)
        let ofFields = Frontdesk.FieldError.all {
            var check = Validation()
            check.require(try input.validatedForGuest(questions: questions).details.answers, to: questions)
            try check.requireValid()
        }
        return ofFields.map { $0.labelled(by: event.questions) }
            + Frontdesk.FieldError.all {
                var check = Validation()
                _ = check.number(seats, "seats", in: 1...max(event.maxPartySize, 1))
                try check.requireValid()
            }
    }
}

extension Frontdesk.FieldError {
    fileprivate func labelled(by questions: [Frontdesk.Settings.Question]) -> Self {
        var error = self
        error.params["label"] = questions.first { field == "answers.\($0.name)" }?.label
        return error
    }
}

extension Frontdesk.Settings.Question {
    /// It has no tag, since the event has already chosen its questions. A newer server's type counts as text.
    fileprivate var rule: Domain.Question {
        var question = Domain.Question()
        question.name = name
        question.label = label
        question.type = Domain.Question.AnswerType(rawValue: type.rawValue) ?? .text
        question.isRequired = isRequired
        question.choices = choices
        return question
    }
}
