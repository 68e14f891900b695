import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWaiting
import FrontdeskWire

extension Routes {
    package mutating func add(_ all: Messages, clock: any WallClock) {
        @Sendable func messages(_ context: RequestContext) -> Messages {
            context.caller.token.map(all.limited) ?? all
        }

        add(.post, "/messages", needs: .scope(.writeMessages)) { context in
            let members = try context.body().messageMembers()
            let input = MessageInput(
                try context.fields(creating: MessageInput.readOnlyFields, members: members), isNew: true,
                zone: context.zones.desk)
            return await context.afterPreferredWait(
                for: try messages(context).create(input, context.conditions(for: members)),
                in: messages(context)
            ) {
                context.created($0, at: clock.now)
            }
        }
        add(.get, "/messages", needs: .scope(.readMessages), query: listing) { context, query in
            try await context.list(query.paging, at: clock.now) {
                try await messages(context).list(query.filter, $0, until: $1)
            }
        }
        add(.get, "/messages/{id}", needs: .scope(.readMessages)) { context in
            try await context.found(messages(context).find(context.id(of: .message)), at: clock.now)
        }
        add(.patch, "/messages/{id}", needs: .scope(.writeMessages)) { context in
            let fields = try await context.fields(patching: MessageInput.readOnlyFields) {
                try await messages(context).find(context.id(of: .message))
            }
            let input = MessageInput(fields, isNew: false, zone: context.zones.desk)
            return try await context.ok(
                messages(context).patch(context.id(of: .message), input, context.conditions()), at: clock.now)
        }
        add(.delete, "/messages/{id}", needs: .scope(.writeMessages)) { context in
            try await messages(context).delete(context.id(of: .message), context.conditions())
            return .noContent
        }
        add(.post, "/messages/{id}/send", needs: .scope(.writeMessages)) { context in
            let retries = try context.optionalBody { $0.flag("retry").value ?? true }
            let message = try await messages(context).send(
                context.id(of: .message), allowingRetries: retries, context.conditions())
            return await context.afterPreferredWait(for: message, in: messages(context)) {
                context.ok($0, at: clock.now)
            }
        }
        add(.post, "/messages/{id}/cancel", needs: .scope(.writeMessages)) { context in
            try context.optionalBody { _ in }
            return try await context.ok(
                messages(context).cancel(context.id(of: .message), context.conditions()), at: clock.now)
        }
        add(
            .get, "/messages/{id}/attempts", needs: .scope(.readMessages),
            query: { Paging(&$0, order: "attempts") }
        ) {
            context, paging in
            try await context.list(paging, as: .attempts) {
                try await messages(context).attempts(of: context.id(of: .message), $0, until: $1)
            } write: {
                $1.write(to: &$0)
            }
        }
    }
}

private func listing(_ query: inout FieldReader) -> (filter: MessageFilter, paging: Paging) {
    var filter = MessageFilter(
        state: query.choice("state"), channel: query.word("channel")?.lowercased(),
        to: query.spacelessWord("to"),
        causeID: query.id("cause"))
    let sort: Sort<MessageFilter.SortKey>? = query.sort()
    filter.search = query.search(takesTags: false)
    if let isNotice = query.flag("notice").value {
        filter.origins = filter.origins.filter { ($0 == .notice) == isNotice }
    }
    filter.isOldestFirst = sort?.isDescending == false
    return (filter, Paging(&query, order: filter.isOldestFirst ? "oldestMessages" : "messages"))
}

extension RequestContext {
    fileprivate func afterPreferredWait(
        for message: Message, in messages: Messages, reply: (Message) -> Response
    ) async -> Response {
        guard let seconds = preferredWait else { return reply(message) }
        let latest = await race {
            await messages.awaitFirstAttempt(of: message, atMost: .seconds(seconds))
        } against: { [hangUp] in
            await hangUp.waitUntilClosed()
            return message
        }
        var response = reply(latest ?? message)
        response.add("Preference-Applied", "wait=\(seconds)")
        return response
    }
}
