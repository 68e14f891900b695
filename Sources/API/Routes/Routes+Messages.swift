import Domain
import HTTP

extension Routes {
    package mutating func add(_ messages: Messages, clock: any WallClock) {
        add(.post, "/messages") { call in
            let members = try call.body().messageMembers()
            let input = MessageInput(Fields(members), isNew: true)
            return await call.afterPreferredWait(
                for: try messages.create(input, call.conditions(for: members)), in: messages
            ) {
                call.created($0, at: clock.now)
            }
        }
        add(
            .get, "/messages",
            query: { ($0.choice("state") as Message.State?, Paging(&$0, order: "messages")) }
        ) { call, query in
            let (state, paging) = query
            return try await call.list(await messages.list(in: state, paging.page), paging, at: clock.now)
        }
        add(.get, "/messages/{id}") { call in
            try await call.found(messages.find(call.id(of: .message)), at: clock.now)
        }
        add(.patch, "/messages/{id}") { call in
            let input = MessageInput(try call.fields(), isNew: false)
            return try await call.ok(
                messages.patch(call.id(of: .message), input, call.conditions()), at: clock.now)
        }
        add(.delete, "/messages/{id}") { call in
            try await messages.delete(call.id(of: .message), call.conditions())
            return .noContent
        }
        add(.post, "/messages/{id}/send") { call in
            let retries = try call.optionalBody { $0.flag("retry").value ?? true }
            let message = try await messages.send(
                call.id(of: .message), allowingRetries: retries, call.conditions())
            return await call.afterPreferredWait(for: message, in: messages) { call.ok($0, at: clock.now) }
        }
        add(.post, "/messages/{id}/cancel") { call in
            try call.optionalBody { _ in }
            return try await call.ok(messages.cancel(call.id(of: .message), call.conditions()), at: clock.now)
        }
        add(.get, "/messages/{id}/attempts", query: { Paging(&$0, order: "attempts") }) { call, paging in
            try await call.list(await messages.attempts(of: call.id(of: .message), paging.page), paging) {
                $1.write(to: &$0)
            }
        }
    }
}

extension Call {
    fileprivate func afterPreferredWait(
        for message: Message, in messages: Messages, reply: (Message) -> Response
    ) async -> Response {
        guard let seconds = preferredWait else { return reply(message) }
        var response = reply(await messages.awaitFirstAttempt(of: message, atMost: .seconds(seconds)))
        response.add("Preference-Applied", "wait=\(seconds)")
        return response
    }
}
