import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func add(_ messages: ClassMessages) {
        add(messages, at: "/events/{id}/messages") { try .event($0.id(of: .event)) }
        add(messages, at: "/series/{id}/messages") { try .series($0.id(of: .series)) }
    }

    private mutating func add(
        _ messages: ClassMessages, at pattern: String,
        source: @escaping @Sendable (RequestContext) throws -> ClassAudience.Source
    ) {
        add(.post, pattern, needs: .scope(.writeParticipants), query: { $0.isTrue("dryRun") }) {
            context, isDryRun in
            try context.caller.require(.scope(.writeMessages))
            let (message, includesWaiting) = try context.optionalBody { fields in
                let title = fields.text("title").value
                let text = fields.text("text").value
                let message = ClassMessage(title: title, text: text, isDraft: isDryRun, &fields.validation)
                return (message, fields.isTrue("includeWaiting"))
            }
            let audience = ClassAudience(try source(context), includesWaiting: includesWaiting)
            let count =
                if isDryRun {
                    try await messages.recipientCount(of: audience, until: context.readLimit())
                } else {
                    try await messages.send(message, to: audience, context.conditions())
                }
            var response = Response.json { $0.object { $0.member("recipientCount", count) } }
            response.status = isDryRun ? 200 : 202
            return response
        }
    }
}
