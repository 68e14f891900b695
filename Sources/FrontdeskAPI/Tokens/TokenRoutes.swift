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
            return context.issued(token, secret: secret)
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
                    json.member(
                        "scopes",
                        (details?.scopes ?? Scope.allCases.filter { $0 != .owner && $0 != .checkIn }).map(
                            \.rawValue))
                    json.member("expiresAt", details?.expiresAt)
                    json.member("isOwner", context.caller.isOwner)
                }
            }
        }
        add(.get, "/tokens/{id}", needs: .owner) { context in
            try context.requireAuthentication()
            return try await context.found(tokens.find(context.id(of: .token)), at: clock.now)
        }
        add(.delete, "/tokens/{id}", needs: .owner) { context in
            try context.requireAuthentication()
            try await tokens.delete(
                context.id(of: .token), keepingAnOwner: !context.access.authenticator.hasOwnerToken,
                context.conditions())
            return .noContent
        }
    }

    /// - Parameter limit: Keeps anyone from guessing at length, although 128 bits cannot be guessed.
    package mutating func add(_ setup: Setup, limit: ClientLimit) {
        add(.post, "/setup", needs: .nothing) { context in
            try limit.count(context)
            let code = try context.optionalBody { $0.requiredText("code") }
            let (token, secret) = try await setup.claim(with: code)
            return context.issued(token, secret: secret)
        }
    }
}

extension BaseURL {
    /// Opens the staff page with a token. A browser sends the fragment to no server, so it is in no log.
    package func signInLink(for secret: String) -> String { "\(text)/#token=\(secret)" }
}

extension RequestContext {
    /// - Parameter secret: `nil` for a repeat.
    fileprivate func issued(_ token: Token, secret: String?) -> Response {
        let rendering = rendering(at: clock.now)
        var response = created(token, at: clock.now).unstored
        response.body = .bytes(
            JSONWriter.object { json in
                token.writeMembers(to: &json, from: rendering)
                json.member("secret", secret)
                json.member("signInUrl", secret.map(baseURL.signInLink))
            })
        return response
    }

    fileprivate func requireAuthentication() throws(Problem) {
        guard access.needsToken else {
            throw Problem(
                .authDisabled,
                "Anyone may do anything here. Start Frontdesk with --setup or --token to use tokens.")
        }
    }
}
