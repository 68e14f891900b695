import Foundation
import FrontdeskClient
import FrontdeskWire

extension FrontdeskSandbox {
    /// What becomes of the messages that are sent from now on.
    public struct SenderMode: Sendable {
        /// They are delivered. A sandbox starts so.
        public static let succeed: SenderMode = SenderMode(name: "succeed", errorText: nil)
        /// They wait for ``FrontdeskSandbox/releaseSends(count:)`` or ``FrontdeskSandbox/failSends(with:count:)``.
        public static let hold: SenderMode = SenderMode(name: "hold", errorText: nil)

        fileprivate let name: String
        fileprivate let errorText: String?

        /// They fail with this text.
        public static func fail(_ errorText: String) -> SenderMode {
            SenderMode(name: "fail", errorText: errorText)
        }
    }

    /// Sets what becomes of further messages. Those that are held stay held.
    public func setSender(_ mode: SenderMode) async throws {
        try await control(
            Call(.put, "/_sandbox/sender", body: members(["mode": mode.name, "errorText": mode.errorText])))
    }

    /// Waits until at least this many sends are held, and throws after ten seconds.
    public func waitUntil(heldSendCount count: Int) async throws {
        let held = await server.service.sandbox?.heldSendCount(onceAtLeast: count) ?? 0
        guard held >= count else {
            throw TestFailure("\(held) sends are held, and not \(count). Is the sender set to hold?")
        }
    }

    /// Waits until at least `count` sends are held, and lets all of them succeed.
    public func releaseSends(count: Int = 1) async throws {
        try await waitUntil(heldSendCount: count)
        try await control(Call(.post, "/_sandbox/sender/release"))
    }

    /// Waits until at least `count` sends are held, and fails all of them.
    public func failSends(with errorText: String, count: Int = 1) async throws {
        try await waitUntil(heldSendCount: count)
        try await control(Call(.post, "/_sandbox/sender/fail", body: members(["errorText": errorText])))
    }

    /// What each attempt has handed to the sender, in order, whatever became of it.
    public func deliveries() async throws -> [Frontdesk.Message.Details] {
        try await control(Call(.get, "/_sandbox/sender")).read {
            $0.objects("received", read: Frontdesk.Message.Details.init).compactMap(\.self)
        }
    }
}
