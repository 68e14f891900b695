import Domain
import FrontdeskStorage

/// How a channel is doing.
package struct ChannelReport: Sendable {
    package let name: String
    /// `nil` for a channel of an earlier run, for which messages still wait.
    package let kind: ChannelKind?
    package let queuedCount: Int
    package let pausedUntil: Instant?
    package let lastError: String?
}

/// What staff can see of the channels, and do about one that is stuck.
package struct ChannelControl: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// By name.
    package func reports(until limit: ReadLimit = .none) async throws -> [ChannelReport] {
        let now = context.clock.now
        let channels = context.notices.channels
        return try await context.store.read(in: .lists, until: limit) { stored in
            let awaited = try stored.channelsWithAttempts()
            return try awaited.union(channels.names).sorted().map { name in
                let channel = channels[name]
                let state = channel?.sender == nil ? nil : try stored.channels.state(of: name)
                let missing = name == Envelope.defaultChannel ? "webhook" : "channel named \(name)"
                return ChannelReport(
                    name: name, kind: channel?.kind, queuedCount: try stored.messages.queuedCount(in: name),
                    pausedUntil: state?.pausedUntil(at: now),
                    lastError: state == nil && awaited.contains(name)
                        ? "No \(missing) is set up any more. Its messages wait until it is."
                        : state?.lastError)
            }
        }
    }

    /// Ends a pause, and the wait of each message that is to be retried.
    package func resume(_ name: String) async throws {
        try await context.inSteps { records, request in
            let page = try records.stored.messages.list(
                MessageFilter(state: .sending, channel: name), request)
            for old in page.items
            where !old.awaitsFirstAttempt && old.queued?.nextAttemptAt ?? .earliest > records.now {
                var message = old
                message.queued?.nextAttemptAt = records.now
                try records.update(old, to: message)
            }
            return (page.next, ())
        }
        try await context.write { records in
            var state = try records.stored.channels.state(of: name)
            state.resume()
            try records.stored.save(state)
        }
    }

    /// For a start, which may have brought the right password.
    package func resumeMail() async throws {
        for channel in context.notices.channels.all where channel.kind == .email {
            let state = try await context.lookUp { try $0.channels.state(of: channel.name) }
            if state.pausedUntil(at: context.clock.now) != nil { try await resume(channel.name) }
        }
    }
}

extension Transaction {
    fileprivate func channelsWithAttempts() throws -> Set<String> {
        let lanes = try jobs.lanes(of: .delivery) + jobs.lanes(of: .notices)
        return Set(lanes.map(Job.channel(ofLane:))).subtracting([Envelope.inbox])
    }
}
