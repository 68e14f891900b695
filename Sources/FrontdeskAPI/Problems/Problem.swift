import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskStorage
import FrontdeskUseCases

/// An error as RFC 9457 has it, with a stable `code`.
package struct Problem: Error {
    private let status: Int
    private let code: ProblemCode
    private let detail: String
    private var extensions: [JSON.Member]
    /// In seconds.
    private var retryAfter: Int64?

    /// - Parameter detail: What to do about it, in plain words.
    package init(_ code: ProblemCode, _ detail: String, status: Int? = nil, extensions: [JSON.Member] = []) {
        self.status = status ?? code.status
        self.code = code
        self.detail = detail
        self.extensions = extensions
    }

    static let unauthorized: Problem = Problem(
        .unauthorized,
        "Send a token as `Authorization: Bearer TOKEN`. One that has expired or was deleted does not count.")

    static func badRequest(_ detail: String) -> Problem { Problem(.badRequest, detail) }

    init(missing scope: Scope) {
        self.init(
            .insufficientScope, "This needs a token with the scope \(scope.rawValue).",
            extensions: [.init("scope", .string(scope.rawValue))])
    }

    init(rateLimitedFor delay: Duration) {
        let seconds: Int64 = (delay.milliseconds + 999) / 1000
        self.init(
            .rateLimited,
            "There have been too many requests from your address. Try again in \(seconds) seconds.",
            extensions: [.init("seconds", .number("\(seconds)"))])
        retryAfter = seconds
    }

    static func invalidJSON(_ detail: String, line: Int, column: Int) -> Problem {
        Problem(
            .invalidJSON, "At line \(line), column \(column) of the body: \(detail).",
            extensions: [.init("line", .number("\(line)")), .init("column", .number("\(column)"))])
    }

    init(_ code: ProblemCode, errors: [FieldError]) {
        let list = errors.map { error in
            JSON.object([
                .init("field", .string(error.field)), .init("code", .string(error.code.rawValue)),
                .init("message", .string(error.message)),
                .init(
                    "params",
                    .object(error.params.sorted { $0.key < $1.key }.map { .init($0.key, $0.value.json) })),
            ])
        }
        self.init(
            code, errors.prefix(10).map(\.message).joined(separator: " "),
            extensions: [.init("errors", .array(list))])
    }

    init(protocolError error: ProtocolError) {
        let codes: [Int: ProblemCode] = [
            408: .requestTimeout, 413: .tooLarge, 414: .tooLarge, 431: .tooLarge, 503: .overloaded,
        ]
        self.init(codes[error.status] ?? .badRequest, error.detail, status: error.status)
    }

    /// `nil` for an error that nobody expected.
    init?(_ error: any Error) {
        switch error {
        case let problem as Problem: self = problem
        case let refusal as Refusal: self = refusal.problem
        case let failure as StoreError:
            guard let problem = failure.problem else { return nil }
            self = problem
        default: return nil
        }
    }

    func adding(_ members: [JSON.Member]) -> Problem {
        var problem = self
        problem.extensions += members
        return problem
    }

    var response: Response {
        let members: [JSON.Member] = [
            .init("title", .string(Response.phrase(for: status))), .init("status", .number("\(status)")),
            .init("detail", .string(detail)), .init("code", .string(code.rawValue)),
            .init("params", .object(extensions.filter { $0.value.elements == nil })),
        ]
        var response = Response(
            status: status, contentType: "application/problem+json",
            bytes: JSONWriter.bytes(JSON.object(members + extensions).write))
        if status == 401 { response.add("WWW-Authenticate", "Bearer") }
        if let seconds = status == 503 ? 1 : retryAfter { response.add("Retry-After", String(seconds)) }
        return response
    }
}

extension FieldError.Parameter {
    fileprivate var json: JSON {
        switch self {
        case .text(let text): .string(text)
        case .number(let number): .number(Int(exactly: number).map(String.init) ?? String(number))
        }
    }
}
