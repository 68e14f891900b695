import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// The people of an event, or of a series' coming dates.
    public struct Audience: Hashable, Sendable {
        fileprivate let path: String
        fileprivate let includesWaiting: Bool

        /// Those who are booked for an event, and those who wait if `includingWaiting`.
        public static func event(_ id: UUID, includingWaiting: Bool = false) -> Audience {
            Audience(path: "/events/\(id)/messages", includesWaiting: includingWaiting)
        }

        /// The same, for each coming date of a series.
        public static func series(_ id: UUID, includingWaiting: Bool = false) -> Audience {
            Audience(path: "/series/\(id)/messages", includesWaiting: includingWaiting)
        }
    }

    /// Sends a text once to each address of an audience, and gives their number.
    @discardableResult
    public func write(
        _ text: String, title: String? = nil, to audience: Audience, idempotencyKey: UUID? = nil
    )
        async throws -> Int
    {
        let body = members(["title": title, "text": text, "includeWaiting": audience.includesWaiting])
        return try await recipientCount(of: Call(.post, audience.path, body: body, key: idempotencyKey))
    }

    /// How many addresses an audience has.
    public func recipientCount(of audience: Audience) async throws -> Int {
        try await recipientCount(
            of: Call(
                .post, audience.path, query: members(["dryRun": true]),
                body: members(["includeWaiting": audience.includesWaiting])))
    }

    private func recipientCount(of call: Call) async throws -> Int {
        try await reply(to: call).read { $0.requiredCount("recipientCount") }
    }
}
