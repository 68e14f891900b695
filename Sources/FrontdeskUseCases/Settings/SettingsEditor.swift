import Domain
import FrontdeskStorage

/// What the owner can do with the settings. A change has taken effect in this process when its call returns.
package struct SettingsEditor: Sendable {
    /// Adds the faults that only the service can see, and puts URLs into their usual form.
    package typealias Check = @Sendable (inout DeskSettings.Details, Desk, inout Validation) -> Void

    private let context: UseCaseContext
    private let check: Check

    package init(context: UseCaseContext, check: @escaping Check) {
        self.context = context
        self.check = check
    }

    package func read() async throws -> DeskSettings {
        try await context.desk.fixed.laid(over: context.lookUp { try $0.settings.saved() } ?? .unsaved)
    }

    package func patch(
        _ edit: @escaping @Sendable (inout DeskSettings.Details) -> Validation,
        _ conditions: Conditions = Conditions()
    ) async throws -> DeskSettings {
        let desk = context.desk
        let (old, new) = try await change(conditions) { settings, records in
            let old = desk.fixed.laid(over: settings).details
            var details = old
            var validation = edit(&details)
            try desk.fixed.requireKept(in: &details)
            details.validate(was: old, zones: records.zones, &validation)
            check(&details, desk, &validation)
            try validation.requireValid()
            settings.details = desk.fixed.storable(details, replacing: settings.details)
            // The old password is to leave the store's files.
            if details.mail?.password != old.mail?.password { records.stored.eraseOldPages() }
        }
        if new.details.mail != old.details.mail {
            try? await ChannelControl(context: context).resume(MailSettings.channel)
        }
        return desk.fixed.laid(over: new)
    }

    /// - Parameter logo: `nil` removes it.
    package func setLogo(_ logo: Logo?) async throws {
        _ = try await change(Conditions()) { settings, records in
            settings.hasLogo = logo != nil
            try logo.map(records.stored.save) ?? records.stored.deleteLogo()
        }
    }

    /// Sends an e-mail now, past the queue and any pause, and keeps no record of it.
    package func sendTestMail(to address: String) async throws {
        try await context.reloadDesk()
        let desk = context.desk
        let accounts = desk.notices.channels.all.filter { $0.kind == .email }
        guard let channel = accounts.first(where: { $0.name == MailSettings.channel }) ?? accounts.first,
            let sender = channel.sender
        else {
            throw Refusal.invalid("mail", .required, "is not set up yet. Save its settings first.")
        }
        let language = desk.notices.writer.deskLanguage
        let envelope = Envelope(
            channel: channel.name, to: address,
            title: "\(language.text("notice.test.title")) · \(desk.settings.deskName)",
            priority: Envelope.defaultPriority, sendAt: nil)
        let message = try await Message(
            metadata: context.write { $0.newMetadata() }, text: language.text("notice.test.text"),
            envelope: envelope)
        if let reason = await sender.send(Delivery(message)).error {
            throw Refusal.mailFailed(reason: reason)
        }
    }

    private func change(
        _ conditions: Conditions, _ step: @escaping @Sendable (inout DeskSettings, Records) throws -> Void
    ) async throws -> (old: DeskSettings, new: DeskSettings) {
        let versions = try await context.write { records in
            let old = try conditions.check(records.stored.settings.saved() ?? .unsaved, at: records.now)
            var settings = old
            try step(&settings, records)
            return (old, try records.update(old, to: settings))
        }
        // The write has happened, and must be reported so. After a failure here, the next reload catches up.
        try? await context.reloadDesk()
        return versions
    }
}
