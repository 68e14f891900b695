import Foundation
import FrontdeskWire

extension Frontdesk {
    /// How the automatic backups are doing.
    public struct BackupStatus: Hashable, Codable, Sendable, ReplyValue {
        /// Whether the store is a file, which alone can be copied.
        public var isPossible: Bool = false
        /// Whether the server makes one each day.
        public var isAutomatic: Bool = false
        /// When it made the latest.
        public var lastMadeAt: Date?
        /// Why its latest try failed.
        public var lastError: String?

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(configure: (inout Self) -> Void = { _ in }) {
            configure(&self)
        }

        package init(_ fields: inout FieldReader) {
            isPossible = fields.isTrue("isPossible")
            isAutomatic = fields.isTrue("isAutomatic")
            lastMadeAt = fields.time("lastMadeAt")
            lastError = fields.text("lastError").value
        }
    }

    /// Becomes the first owner, with the code that a start printed. Returns the owner's secret.
    public func setUp(code: String) async throws -> String {
        try await reply(to: Call(.post, "/setup", body: members(["code": code]))).read {
            $0.requiredText("secret")
        }
    }

    /// Reads the settings.
    public func settings() async throws -> Settings { try await value(Call(.get, "/settings")) }

    /// Sends what `edit` changes. With `ifUnchanged`, it throws if they have been edited since they were read.
    @discardableResult
    public func update(
        _ settings: Settings, ifUnchanged: Bool = false, _ edit: (inout Settings.Details) -> Void
    )
        async throws -> Settings
    {
        try await patch(settings, ifUnchanged: ifUnchanged, edit)
    }

    /// Sends an e-mail now, and throws the mail server's reason if it is not taken.
    public func sendTestMail(to address: String) async throws {
        // Each repeat would be another e-mail, or another refused login.
        try await withoutRetries.reply(
            to: Call(.post, "/settings/mail/test", body: members(["to": address])).slow)
    }

    /// Sets the logo to a PNG, JPEG or WebP file of up to 256 KiB, or removes it for `nil`.
    public func setLogo(_ file: Data?) async throws {
        var call = Call(file == nil ? .delete : .put, "/settings/logo")
        call.file = file
        try await reply(to: call.slow)
    }

    /// The desk's logo. It needs no token.
    public func logo() async throws -> Data { try await Data(reply(to: Call(.get, "/public/logo")).bytes) }

    /// A consistent copy of the file store, in memory. It holds the mail password.
    public func backup() async throws -> Data { try await Data(reply(to: Call(.get, "/backup").slow).bytes) }

    /// How the automatic backups are doing.
    public func backupStatus() async throws -> BackupStatus { try await value(Call(.get, "/backup/status")) }
}
