import Domain
import FrontdeskBytes
import FrontdeskStorage
import FrontdeskWaiting

/// What the owner can do with tokens, and how a secret is checked.
package struct Tokens: Sendable {
    private static let secretPrefix: String = "fd_"
    private static let secretByteCount: Int = 32
    /// How long a request waits for its use to be recorded. A read must not depend on a write.
    private static let patience: Duration = .milliseconds(250)

    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// The secret is `nil` for a repeat, since only its hash was kept.
    package func create(_ input: TokenInput, _ conditions: Conditions = Conditions()) async throws
        -> (token: Token, secret: String?)
    {
        let secret = Self.newSecret()
        let token = try await context.write { records in
            try conditions.once(in: records, find: records.stored.tokens.find) {
                try Self.add(input, secret: secret, in: records)
            }
        }
        if token.isOwner { try? await context.reloadDesk() }
        return (token, token.secretHash == Self.hash(of: secret) ? secret : nil)
    }

    static func newSecret() -> String { secretPrefix + randomHex(byteCount: secretByteCount) }

    static func randomHex(byteCount: Int) -> String { hex((0..<byteCount).map { _ in .random(in: 0...255) }) }

    static func add(_ input: TokenInput, secret: String, in records: Records) throws -> Token {
        let details = try input.validated(at: records.now)
        return try records.create(
            Token(
                metadata: records.newMetadata(), details: details, secretHash: hash(of: secret),
                lastUsedAt: nil))
    }

    package func find(_ id: ID) async throws -> Token {
        try await context.lookUp { try $0.tokens.find(id) }.found()
    }

    package func list(_ page: PageRequest, until limit: ReadLimit = .none) async throws -> Page<Token> {
        try await context.store.read(in: .lists, until: limit) { try $0.tokens.list(page) }
    }

    /// - Parameter keepingAnOwner: Whether the store's tokens are the only way in.
    package func delete(_ id: ID, keepingAnOwner: Bool = true, _ conditions: Conditions = Conditions())
        async throws
    {
        // Also after a failure, since the commit's outcome may be unknown.
        defer { context.store.signals.tokens.fire() }
        try await context.write { records in
            let token = try conditions.check(records.stored.tokens.find(id), at: records.now)
            if keepingAnOwner, try token.isLastOwner(among: records.stored.tokens.owners()) {
                throw Refusal.lastOwner
            }
            try records.delete([token])
        }
    }

    /// Whether the store is worth asking about this text.
    package static func couldBeSecret(_ text: String) -> Bool {
        text.utf8.count == secretPrefix.utf8.count + 2 * secretByteCount && text.hasPrefix(secretPrefix)
    }

    /// The token that has this secret, unless it has expired. It counts as used.
    package func authenticate(_ secret: String) async throws -> Token? {
        let hash = Self.hash(of: secret)
        let now = context.clock.now
        guard let token = try await context.lookUp({ try $0.tokens.find(secretHash: hash) }),
            !token.isExpired(at: now)
        else { return nil }
        if !token.isUseRecorded(at: now) { await recordUse(of: token.id) }
        return token
    }

    /// Whether the store can tell without waiting that no token has this secret.
    package func isCertainlyUnknown(_ secret: String) -> Bool {
        var isUnknown = false
        try? context.store.lookUpInline {
            isUnknown = try $0.tokens.find(secretHash: Self.hash(of: secret)) == nil
        }
        return isUnknown
    }

    /// Whether it has neither expired nor been deleted since it was read.
    package func isValid(_ token: Token) async throws -> Bool {
        guard !token.isExpired(at: context.clock.now) else { return false }
        return try await context.lookUp { try $0.tokens.find(token.id) != nil }
    }

    private func recordUse(of id: ID) async {
        let ended = Signal()
        Task {
            defer { ended.close() }
            try await context.write { records in
                guard let old = try records.stored.tokens.find(id), !old.isUseRecorded(at: records.now) else {
                    return
                }
                var token = old
                token.lastUsedAt = records.now
                try records.update(old, to: token)
            }
        }
        await ended.wait(until: .now + Self.patience) { false }
    }

    static func hash(of secret: String) -> String { hex(SHA256.digest(Array(secret.utf8))) }

    private static func hex(_ bytes: [UInt8]) -> String {
        bytes.map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined()
    }
}
