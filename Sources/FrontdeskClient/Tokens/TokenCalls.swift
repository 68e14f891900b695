import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// Issues a token. The server shows its secret this once.
    public func createToken(name: String, scopes: [Scope], expiresAt: Date? = nil) async throws -> (
        token: Token, secret: String
    ) {
        try await createToken(
            members(["name": name, "scopes": scopes.map(\.rawValue), "expiresAt": expiresAt]))
    }

    /// Issues a token that opens one calendar feed and nothing else. The server shows its secret this once.
    public func createToken(name: String, feed: Feed, expiresAt: Date? = nil) async throws -> (
        token: Token, secret: String
    ) {
        let filter = JSON.object(members(["types": feed.kinds.map(\.rawValue), "tag": feed.tags]))
        return try await createToken(
            members([
                "name": name, "scopes": [Scope.readCalendar.rawValue], "feed": filter, "expiresAt": expiresAt,
            ]))
    }

    private func createToken(_ body: [JSON.Member]) async throws -> (token: Token, secret: String) {
        // A repeat after a lost reply has no secret, which leaves a token that nobody can use.
        for _ in 0...retryDelays.count {
            let call = Call(.post, "/tokens", body: body)
            let (token, secret): (Token, String?) = try await reply(to: call).read {
                (Token(&$0), $0.text("secret").value)
            }
            if let secret { return (token, secret) }
            try await deleteToken(token.id)
        }
        throw Problem(unexpected: "It has no secret.", status: 201)
    }

    /// The tokens that have been issued, the oldest first.
    public func tokens() -> Listing<Token> { Listing(self, "/tokens") }

    /// Reads one token.
    public func token(_ id: UUID) async throws -> Token { try await value(Call(.get, "/tokens/\(id)")) }

    /// Withdraws a token.
    public func deleteToken(_ id: UUID) async throws { try await reply(to: Call(.delete, "/tokens/\(id)")) }

    /// Who the server takes this client for, and what it may do.
    public func caller() async throws -> Caller { try await value(Call(.get, "/tokens/current")) }
}
