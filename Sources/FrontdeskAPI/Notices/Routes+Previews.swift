import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func add(_ previews: Previews) {
        add(.post, "/events/{id}/preview", needs: .scope(.writeEvents)) { context in
            let patch = try context.patch(unless: "cancel") {
                EventInput($0, takesParticipants: false)
            } faults: {
                $0.validation
            }
            let effect = try await previews.effect(
                onEvent: context.id(of: .event), of: patch, until: context.readLimit())
            return .json { $0.object { $0.member("noticeCount", effect.noticeCount) } }
        }
        add(.post, "/series/{id}/preview", needs: .scope(.writeEvents)) { context in
            let patch = try context.patch(unless: "delete") {
                SeriesInput($0)
            } faults: {
                $0.event.validation
            }
            let effect = try await previews.effect(
                onSeries: context.id(of: .series), of: patch, until: context.readLimit())
            return .json { json in
                json.object { json in
                    json.member("noticeCount", effect.noticeCount)
                    json.member("deletedCount", effect.deletedCount)
                    json.member("detachedCount", effect.detachedCount)
                }
            }
        }
    }
}

extension RequestContext {
    /// The body as a patch, or `nil` if it sets the flag that asks about ending the resource instead.
    fileprivate func patch<Input>(
        unless flag: String, read: (FieldReader) -> Input, faults: (Input) -> Validation
    ) throws -> Input? {
        var fields: FieldReader = try fields()
        let ends: Bool = fields.flag(flag).value ?? false
        let input: Input = read(fields)
        try faults(input).requireValid()
        return ends ? nil : input
    }
}
