import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func add(_ tokens: Tokens, clock: any WallClock) {
        add(.post, "/tokens", needs: .owner) { context in
            try context.requireAuthentication()
            let (token, secret) = try await tokens.create(
                TokenInput(context.fields(creating: TokenInput.readOnlyFields), zone: context.zones.desk),
                context.conditions())
            let rendering = context.rendering(at: clock.now)
            var response = context.created(token, at: clock.now)
            response.body = .bytes(
                JSONWriter.object { json in
                    token.writeMembers(to: &json, from: rendering)
                    json.member("secret", secret)
                })
            response.cacheControl = "no-store"
            return response
        }
        add(.get, "/tokens", needs: .owner, query: { Paging(&$0, order: "tokens") }) { context, paging in
            try context.requireAuthentication()
            return try await context.list(paging, at: clock.now, fetch: tokens.list)
        }
        add(.get, "/tokens/current", needs: .anyToken) { context in
            try context.requireAuthentication()
            let details = context.caller.token?.details
            return .json { json in
                json.object { json in
                    json.member("name", details?.name ?? "owner")
                    json.member("scopes", (details?.scopes ?? Scope.allCases).map(\.rawValue))
                    json.member("expiresAt", details?.expiresAt)
                    json.member("isOwner", details == nil)
                }
            }
        }
        add(.get, "/tokens/{id}", needs: .owner) { context in
            try context.requireAuthentication()
            return try await context.found(tokens.find(context.id(of: .token)), at: clock.now)
        }
        add(.delete, "/tokens/{id}", needs: .owner) { context in
            try context.requireAuthentication()
            try await tokens.delete(context.id(of: .token), context.conditions())
            return .noContent
        }
    }
}

extension RequestContext {
    fileprivate func requireAuthentication() throws(Problem) {
        guard access.authenticator.isEnabled else {
            throw Problem(
                .authDisabled, "Anyone may do anything here. Start Frontdesk with --token to use tokens.")
        }
    }
}
