import Foundation

extension Frontdesk {
    /// Creates a message, and queues it for delivery.
    /// - Parameters:
    ///   - message: What is sent, and where to.
    ///   - asDraft: Whether only to save it.
    ///   - retrying: Whether the server tries again after an attempt has failed.
    ///   - waiting: Whether to return only once the first attempt has ended, or after 30 seconds.
    ///   - idempotencyKey: Give the same one to repeat a call that may have got through. By default it is new.
    @discardableResult
    public func create(
        _ message: Message.Details, asDraft: Bool = false, retrying: Bool = true, waiting: Bool = false,
        idempotencyKey: UUID? = nil
    ) async throws -> Message {
        let body = message.fields + members(["state": asDraft ? "draft" : nil, "retry": retrying])
        return try await value(Call(.post, "/messages", body: body, key: idempotencyKey).waiting(waiting))
    }

    /// The messages, by default the newest first.
    /// - Parameters:
    ///   - text: Each of its words must start a word of the message.
    ///   - state: Keeps to those that have got this far.
    ///   - channel: Keeps to this channel's.
    ///   - recipient: Keeps to those for this address.
    ///   - cause: Keeps to those that this to-do or participant has caused.
    ///   - isNotice: Keeps to the notices to guests, or leaves them out.
    ///   - oldestFirst: Turns the order round.
    public func messages(
        matching text: String? = nil, state: Message.State? = nil, channel: String? = nil,
        to recipient: String? = nil, cause: UUID? = nil, isNotice: Bool? = nil, oldestFirst: Bool = false
    ) -> Listing<Message> {
        Listing(
            self, "/messages",
            query: members([
                "q": text, "state": state?.rawValue, "channel": channel, "to": recipient, "cause": cause,
                "notice": isNotice, "sort": oldestFirst ? "createdAt" : nil,
            ]))
    }

    /// Reads one message.
    public func message(_ id: UUID) async throws -> Message { try await value(Call(.get, "/messages/\(id)")) }

    /// Edits a draft or a failed message.
    /// - Parameters:
    ///   - message: As it was last read.
    ///   - ifUnchanged: Whether to throw ``Problem/Code/preconditionFailed`` if somebody else has edited it.
    ///   - edit: Only the fields that it changes are sent.
    @discardableResult
    public func update(_ message: Message, ifUnchanged: Bool = false, edit: (inout Message.Details) -> Void)
        async throws -> Message
    {
        try await patch(message, ifUnchanged: ifUnchanged, edit)
    }

    /// Deletes a message, which is then not sent.
    public func deleteMessage(_ id: UUID) async throws {
        try await reply(to: Call(.delete, "/messages/\(id)"))
    }

    /// Queues a draft or a failed message. The parameters are those of ``create(_:asDraft:retrying:waiting:idempotencyKey:)``.
    @discardableResult
    public func sendMessage(_ id: UUID, retrying: Bool = true, waiting: Bool = false) async throws -> Message
    {
        try await value(
            Call(.post, "/messages/\(id)/send", body: members(["retry": retrying])).waiting(waiting))
    }

    /// Takes a message out of the queue, and makes it a draft.
    @discardableResult
    public func cancelMessage(_ id: UUID) async throws -> Message {
        try await value(Call(.post, "/messages/\(id)/cancel"))
    }

    /// The attempts at delivering a message.
    public func attempts(ofMessage id: UUID) -> Listing<Attempt> { Listing(self, "/messages/\(id)/attempts") }

    /// The server's channels.
    public func channels() async throws -> [Channel] {
        try await reply(to: Call(.get, "/channels")).values(Channel.init)
    }

    /// Ends a channel's pause, and retries its waiting messages at once.
    @discardableResult
    public func resumeChannel(_ name: String) async throws -> Channel {
        try await value(Call(.post, "/channels/\(name.escaped)/resume"))
    }

    /// Sends all of a channel's failed messages again.
    @discardableResult
    public func resendFailedMessages(channel: String) async throws -> Resending {
        try await value(Call(.post, "/messages/resend", query: members(["channel": channel])))
    }
}

extension Call {
    fileprivate func waiting(_ waits: Bool) -> Call {
        var call = self
        call.headers["Prefer"] = waits ? "wait=30" : nil
        call.extraTime = waits ? .seconds(30) : .zero
        return call
    }
}
