import Domain
import FrontdeskWire

extension Frontdesk {
    /// What is wrong with one field of a request.
    public struct FieldError: Hashable, Codable, Sendable {
        /// Its name in the API, like `title` or `coordinate.latitude`.
        public var field: String
        /// One of `required`, `wrong_type`, `invalid`, `too_long`, `out_of_range`, `unknown_field` and
        /// `repeated_field`, or a newer one.
        public var code: String
        /// A sentence in English that starts with the field's name.
        public var message: String
        /// Where they apply: `limit`, `min`, `max`, a question's `label`, and what was `expected`, like `email`.
        public var params: [String: String] = [:]

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(field: String, code: String, message: String, configure: (inout Self) -> Void = { _ in })
        {
            self.field = field
            self.code = code
            self.message = message
            configure(&self)
        }

        init(_ fields: inout FieldReader) {
            field = fields.text("field").value ?? ""
            code = fields.requiredText("code")
            message = fields.requiredText("message")
            params = fields.textsByName("params")
        }

        /// The faults that one of the server's own rules finds.
        static func all(foundBy validate: () throws -> Void) -> [Self] {
            do { try validate() } catch Refusal.invalid(let errors) { return errors.map(Self.init) } catch {}
            return []
        }

        private init(_ error: Domain.FieldError) {
            field = error.field
            code = error.code.rawValue
            message = error.message
            params = error.params.mapValues { parameter in
                switch parameter {
                case .text(let text): text
                case .number(let number): Int(exactly: number)?.description ?? number.description
                }
            }
        }
    }
}
