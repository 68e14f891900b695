import Domain
import FrontdeskJSON

extension MessageInput {
    package static let readOnlyFields: [ReadOnlyField] =
        ReadOnlyField.ofEveryResource
        + ["attemptCount", "lastError", "sentAt", "cause"].map { ReadOnlyField($0) } + [
            ReadOnlyField(
                "nextAttemptAt", "Cancel the message, and send it again with sendAt.", initially: .null),
            ReadOnlyField("view", "Change text, or use the message's send and cancel routes."),
        ]

    package init(_ fields: consuming FieldReader, isNew: Bool, zone: Zone?) {
        self.init(text: fields.text("text"))
        state = fields.text("state").value.flatMap { $0.isBlank ? nil : $0.trimmed.clipped.lowercased() }
        channel = fields.text("channel")
        self.fields = fields.patch(for: Envelope.self)
        sendAt = fields.instant("sendAt", in: zone)
        if isNew { allowsRetries = fields.flag("retry").value ?? true }
        fields.ignore(Self.readOnlyFields)
        validation = fields.finish()
    }
}

extension Message: WireResource {
    package func writePath(to sink: JSONWriter.Sink) {
        ("/messages/" as StaticString).withUTF8Buffer(sink)
        id.write(to: sink)
    }

    package func writeDetails(to json: inout JSONWriter, from rendering: RenderContext) {
        json.member("text", text)
        json.member("state", state.rawValue)
        envelope.writeFields(to: &json)
        json.member("cause", cause)
        json.member("attemptCount", attemptCount)
        json.member("nextAttemptAt", queued?.nextAttemptAt)
        json.member("lastError", lastError)
        json.member("sentAt", sentAt)
        json.name("view")
        json.object { view in
            view.member("message", viewModel.message)
            view.member("buttonTitle", viewModel.buttonTitle)
            view.member("isSendingDisabled", viewModel.isSendingDisabled || notice.isOutdated)
            view.member("errorText", viewModel.errorText)
        }
    }

    package func writeStoredDetails(to json: inout JSONWriter) {
        json.member("text", text)
        json.member("state", state.rawValue)
        envelope.writeFields(to: &json)
        json.member("cause", cause)
        json.member("textRevision", textRevision)
        json.member("attemptCount", attemptCount)
        json.member("lastError", lastError)
        json.member("sentAt", sentAt, keepingFraction: true)
        if isNotice || notice.guestKey != nil { json.member("guestKey", notice.guestKey) }
        if isNotice {
            json.member("calendar", notice.lastEntry)
            json.member("isCausedByGuest", notice.trigger == .guest)
            json.member("isCausedByStaff", notice.trigger == .staff)

            json.member("isOutdated", notice.isOutdated)
            json.member("isCounted", notice.isCounted)
        }
        guard let queued else { return }
        json.member("queuedAt", queued.since, keepingFraction: true)
        json.member("nextAttemptAt", queued.nextAttemptAt, keepingFraction: true)
        json.member("retry", queued.allowsRetries)
        json.member("failureCount", queued.failureCount)
        json.member("isForInbox", queued.isForInbox)
        json.member("isForMailbox", queued.isForMailbox)
    }

    package init(stored fields: inout FieldReader, metadata: Metadata) {
        let state: State? = fields.choice("state")
        self.init(
            metadata: metadata,
            text: state == .sending || state == .sent
                ? fields.requiredText("text") : fields.storedText("text") ?? "",
            envelope: .stored(in: &fields),
            cause: Cause(stored: &fields),
            state: fields.required("state", state) ?? .draft,
            textRevision: fields.requiredCount("textRevision"),
            attemptCount: fields.requiredCount("attemptCount"),
            lastError: fields.storedText("lastError"),
            sentAt: fields.instant("sentAt", keepingFraction: true).value,
            queued: state != .sending
                ? nil
                : QueueEntry(
                    since: fields.requiredInstant("queuedAt"),
                    nextAttemptAt: fields.requiredInstant("nextAttemptAt"),
                    allowsRetries: fields.flag("retry").value ?? true,
                    failureCount: fields.requiredCount("failureCount"),
                    isForInbox: fields.isTrue("isForInbox")))
        if isNotice { notice = Notice(stored: &fields) }
        notice.guestKey = fields.filledText("guestKey")
        // In format 2 every notice by e-mail has a calendar.
        let isForMailbox = fields.flag("isForMailbox").value ?? (notice.lastEntry != nil)
        queued?.isForMailbox = isForMailbox
        if notice.isCounted, state != .sent {
            fields.reject("isCounted", .invalid, "must be false unless the state is sent.")
        }
        if state == .sent {
            _ = fields.required("sentAt", sentAt)
        } else if sentAt != nil {
            fields.reject("sentAt", .invalid, "must be null unless the state is sent.")
        }
        if state == .failed { _ = fields.required("lastError", lastError) }
    }
}

extension Notice {
    fileprivate init(stored fields: inout FieldReader) {
        self.init()
        lastEntry = fields.filledText("calendar")
        if fields.isTrue("isCausedByStaff") { trigger = .staff }
        if fields.isTrue("isCausedByGuest") { trigger = .guest }
        isOutdated = fields.isTrue("isOutdated")
        isCounted = fields.isTrue("isCounted")
    }
}
