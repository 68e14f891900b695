import Domain
import FrontdeskHTTP
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWaiting
import Synchronization

/// Finds the caller in a request's `Authorization`.
///
/// Hashing a secret and asking the store would cost as much as a read does, so a good answer is kept briefly.
/// Replicas keep none, since one cannot know that another has not just deleted the token.
package final class Authenticator: Sendable {
    private struct Answer {
        let caller: Caller
        let validity: Range<Instant>
        /// The mark that `deletions` had before the store was asked.
        let mark: Int
    }

    /// After this the store is asked again, which records the token's use.
    private static let answerLifetime: Duration = .seconds(2)
    private static let maximumAnswers: Int = 10_000

    private let ownerToken: [UInt8]?
    private let tokens: Tokens
    private let clock: any WallClock
    private let deletions: Signal
    /// Only a replica has these.
    private let sharedLookups: SharedTokenLookups?
    /// By the header's value. A dictionary's hash is seeded, so its timing tells nothing of a secret.
    private let answers: Mutex<[String: Answer]> = Mutex([:])

    package init(ownerToken: String?, context: UseCaseContext, sharesStore: Bool) {
        self.ownerToken = ownerToken.map { Array($0.utf8) }
        tokens = Tokens(context: context)
        sharedLookups = sharesStore ? SharedTokenLookups(tokens) : nil
        clock = context.clock
        deletions = context.store.signals.tokens
    }

    var hasOwnerToken: Bool { ownerToken != nil }

    /// `nil` if only `lookUpCaller` can tell.
    func knownCaller(of request: Request) -> Caller? {

        guard let header = request.headers["authorization"] else { return .anonymous }
        if let answer = answers.withLock({ $0[header] }), answer.mark == deletions.mark,
            answer.validity.contains(clock.now)
        {
            return answer.caller
        }
        let secret = Self.secret(in: header)
        if let ownerToken, Self.isEqualInConstantTime(secret, ownerToken) { return .owner }
        return Tokens.couldBeSecret(secret) ? nil : .anonymous
    }

    /// For a request whose body has yet to be read, so that a made-up token gets no room for one.
    func refuseUnknownToken(of request: Request) throws(Problem) {
        if tokens.isCertainlyUnknown(Self.secret(in: request.headers["authorization"] ?? "")) {
            throw .unauthorized
        }
    }

    func lookUpCaller(authorization header: String) async throws -> Caller {
        if let sharedLookups {
            return try await sharedLookups.authenticate(Self.secret(in: header)).map(Caller.token)
                ?? .anonymous
        }
        let now = clock.now
        let mark = deletions.mark
        guard let token = try await tokens.authenticate(Self.secret(in: header)) else { return .anonymous }
        let end = max(now, min(now + Self.answerLifetime, token.details.expiresAt ?? .latest))
        answers.withLock { answers in
            if answers.count >= Self.maximumAnswers { answers = [:] }
            if header.utf8.count <= 128 {
                answers[header] = Answer(caller: .token(token), validity: now..<end, mark: mark)
            }
        }
        return .token(token)
    }

    /// For a reply that goes on after its request was admitted.
    func requireStillValid(_ caller: Caller) async throws {
        guard let token = caller.token else { return }
        guard try await tokens.isValid(token) else { throw Problem.unauthorized }
    }

    /// Empty unless the scheme is `Bearer`.
    private static func secret(in header: String) -> String {
        var header = header
        return header.withUTF8 { bytes in
            let scheme = bytes.prefix { $0 != UInt8(ascii: " ") }
            guard scheme.elementsEqual("bearer".utf8, by: { $0 | 0x20 == $1 }) else { return "" }
            return String(decoding: bytes[scheme.endIndex...].drop { $0 == UInt8(ascii: " ") }, as: UTF8.self)
        }
    }

    /// The time does not depend on where they differ.
    private static func isEqualInConstantTime(_ offered: String, _ token: [UInt8]) -> Bool {
        var offered = offered
        return offered.withUTF8 { offered in
            let other = offered.count == token.count ? Array(offered) : token.map { ~$0 }
            return !token.isEmpty && zip(other, token).reduce(0) { $0 | ($1.0 ^ $1.1) } == 0
        }
    }
}
