import Domain
import FrontdeskJSON

extension Answer: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("name", name)
            json.member("label", label)
            json.member("value", value.json)
        }
    }
}

extension Answer.Value {
    /// A number counts as its digits, since a client may send a phone number or an age as one.
    fileprivate init?(_ json: JSON) {
        switch json {
        case .string(let text), .number(let text): self = .text(text)
        case .bool(let flag): self = .flag(flag)
        case .null, .array, .object: return nil
        }
    }

    var json: JSON {
        switch self {
        case .text(let text): .string(text)
        case .flag(let flag): .bool(flag)
        }
    }
}

extension FieldReader {
    /// Takes an object of values by name, a form's `answers.NAME`, or the list that a reply has.
    package mutating func answers() -> AnswerPatch {
        var patch = AnswerPatch()
        let whole = read("answers") { value, fields -> Patch<[JSON.Member]>? in
            let listed = value.elements?.compactMap { item in
                item["name"]?.string.map { JSON.Member($0, item["value"] ?? .null) }
            }
            guard let members = value.members ?? listed, listed?.count == value.elements?.count else {
                return fields.wrongType("answers", "an object with a value for each question's name")
            }
            return .value(members)
        }
        patch.clearsAll = whole == .null
        for member in (whole.value ?? []) + flattenedMembers(of: "answers") {
            let value = Answer.Value(member.value)
            if value == nil, member.value != .null {
                reject("answers.\(member.name.cut(to: 64))", .wrongType, "must be a string, true or false.")
            }
            patch.given.append((member.name, value))
        }
        return patch
    }

    package mutating func storedAnswers() -> [Answer] {
        objects("answers") { fields in
            let value = fields.read("value") { value, _ in Answer.Value(value).map(Patch.value) }.value
            _ = fields.validation.text(value?.text, fields.prefix + "value", limit: .max)
            return Answer(
                name: fields.requiredText("name"), label: fields.requiredText("label"),
                value: fields.required(fields.prefix + "value", value) ?? .flag(false))
        }.compactMap(\.self)
    }
}
