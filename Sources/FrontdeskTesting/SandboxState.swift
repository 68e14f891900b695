import Foundation
import FrontdeskClient

extension FrontdeskSandbox {
    /// Returns to a fresh start, with the clock thawed. The sample has events of every kind, and some to-dos.
    public func reset(withSample: Bool = false) async throws {
        try await control(Call(.post, "/_sandbox/reset", body: members(["sample": withSample])))
    }

    /// Freezes the server's clock at `now`, or thaws it for `nil`. Whatever falls due by then has happened on return.
    public func setClock(to now: Date?) async throws {
        try await control(Call(.put, "/_sandbox/clock", body: members(["now": now])))
    }

    /// Empties the list of to-dos.
    public func deleteAllToDos() async throws { try await control(Call(.delete, "/todos")) }

    /// Everything that the server holds, as an indented tree to print.
    public func outline() async throws -> String {
        var call = Call(.get, "/_sandbox/state")
        call.headers["Accept"] = "text/plain"
        return try await control(call).text
    }

    @discardableResult
    func control(_ call: Call) async throws -> Reply { try await client.reply(to: call) }
}
