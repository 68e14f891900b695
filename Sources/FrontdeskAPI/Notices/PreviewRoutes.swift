import Domain
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    /// A preview takes a patch, or a flag that asks about ending the resource instead.
    package mutating func add(_ previews: Previews, of events: Events, and seriesEditor: SeriesEditor) {
        add(.post, "/events/{id}/preview", needs: .scope(.writeEvents)) { context in
            let id = try context.id(of: .event)
            var fields = try await context.fields(patching: EventInput.readOnlyFields) {
                try await events.find(id)
            }
            let cancels = fields.isTrue("cancel")
            let patch = EventInput(fields, takesParticipants: false)
            try patch.validation.requireValid()
            let effect = try await previews.effect(
                onEvent: id, of: cancels ? nil : patch, until: context.readLimit())
            return .json { $0.object { $0.member("noticeCount", effect.noticeCount) } }
        }
        add(.post, "/series/{id}/preview", needs: .scope(.writeEvents)) { context in
            let id = try context.id(of: .series)
            var fields = try await context.fields(patching: SeriesInput.readOnlyFields) {
                try await seriesEditor.find(id)
            }
            let deletes = fields.isTrue("delete")
            let patch = SeriesInput(fields)
            try patch.event.validation.requireValid()
            let effect = try await previews.effect(
                onSeries: id, of: deletes ? nil : patch, until: context.readLimit())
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
