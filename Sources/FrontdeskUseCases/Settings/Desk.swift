import Domain
import FrontdeskStorage

/// The settings at one moment, with all that follows from them. A change of the settings replaces it as a whole.
package final class Desk: Sendable {
    /// The part of it that is in the store.
    package struct Stored: Equatable, Sendable {
        package var settings: DeskSettings = .unsaved
        package var logo: Logo?
        /// Whether a stored token has the scope `owner`.
        package var hasOwner: Bool = false

        package init() {}

        /// - Parameter known: What was read before. Its logo is not read again while the settings are the same.
        package init(in stored: Transaction, known: Stored? = nil) throws {
            settings = try stored.settings.saved() ?? .unsaved
            logo = settings == known?.settings ? known?.logo : try stored.settings.logo()
            hasOwner = try !stored.tokens.owners().isEmpty
        }
    }

    package let stored: Stored
    let fixed: FixedSettings
    /// With the flags laid over the stored ones.
    package let settings: DeskSettings.Details
    package let zones: Zones
    package let notices: Notices
    /// The start of guests' links, or `nil` unless guests can book.
    package let linkBase: String?

    package init(
        _ stored: Stored = Stored(), fixed: FixedSettings = FixedSettings(), zones: Zones, notices: Notices,
        linkBase: String? = nil
    ) {
        self.stored = stored
        self.fixed = fixed
        settings = fixed.laid(over: stored.settings).details
        self.zones = zones
        self.notices = notices
        self.linkBase = linkBase
    }

    /// As `GET /settings` has them.
    package var shownSettings: DeskSettings { fixed.laid(over: stored.settings) }
}
