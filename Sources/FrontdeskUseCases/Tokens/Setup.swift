import Domain
import FrontdeskStorage
import Synchronization

/// How a store that has no owner gets one: with the code that a start prints.
package final class Setup: Sendable {
    private let context: UseCaseContext
    /// The store has the latest start's code, which any replica accepts. Each also accepts its own.
    private let ownCode: Mutex<SetupCode?> = Mutex(nil)

    package init(context: UseCaseContext) { self.context = context }

    /// `nil` once the store has an owner.
    package func issueCode() async throws -> String? {
        let text = Tokens.randomHex(byteCount: 16)
        let code: SetupCode? = try await context.write { records in
            guard try records.stored.tokens.owners().isEmpty else { return nil }
            let code = SetupCode(hash: Tokens.hash(of: text), issuedAt: records.now)
            try records.stored.save(code)
            return code
        }
        ownCode.withLock { $0 = code }
        return code.map { _ in text }
    }

    package func claim(with code: String) async throws -> (token: Token, secret: String) {
        let hash = Tokens.hash(of: code.trimmed.clipped.lowercased())
        let own = ownCode.withLock { $0 }
        let secret = Tokens.newSecret()
        let token = try await context.write { records in
            guard let latest = try records.stored.settings.setupCode(),
                try records.stored.tokens.owners().isEmpty,
                [latest, own].contains(where: { $0?.accepts(hash: hash, at: records.now) == true })
            else { throw Refusal.wrongSetupCode }
            try records.stored.deleteSetupCode()
            return try Tokens.add(.owner, secret: secret, in: records)
        }
        // The secret must be handed over whatever happens now. The next reload catches up.
        try? await context.reloadDesk()
        return (token, secret)
    }
}
