import Domain
import FrontdeskJSON

extension Attempt: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object { writeOutcome(to: &$0, keepingFraction: false) }
    }

    package func writeStoredMembers(to json: inout JSONWriter) {
        json.member("messageId", messageID)
        json.member("number", number)
        writeOutcome(to: &json, keepingFraction: true)
    }

    package init(stored fields: inout FieldReader) {
        self.init(
            messageID: fields.requiredID("messageId"),
            number: fields.requiredCount("number"),
            startedAt: fields.requiredInstant("startedAt"),
            duration: .milliseconds(fields.requiredCount("durationMs")),
            status: fields.integer("status", in: 0...999),
            error: fields.storedText("error"))
    }

    private func writeOutcome(to json: inout JSONWriter, keepingFraction: Bool) {
        json.member("startedAt", startedAt, keepingFraction: keepingFraction)
        json.member("durationMs", Int(duration.milliseconds))
        json.member("status", status)
        json.member("error", error)
    }
}
