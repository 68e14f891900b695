/// Where zones come from.
package protocol ZoneDatabase: Sendable {
    var names: [String] { get }
    /// In any letter case.
    func zone(named name: String) -> Zone?
}

/// The zones of one run, and the desk's own. UTC is always among them.
package final class Zones: Sendable {
    package static let onlyUTC: Zones = Zones(nil, desk: nil)

    package let desk: Zone?
    private let database: (any ZoneDatabase)?

    package init(_ database: (any ZoneDatabase)?, desk: Zone?) {
        self.database = database
        self.desk = desk
    }

    /// The same zones, for a desk in the one that has this name.
    package func withDesk(named name: String?) -> Zones { Zones(database, desk: name.flatMap { self[$0] }) }

    /// The zone of a resource whose `timeZone` is `name`. `nil` if it has none, or one that the system lacks.
    package subscript(name: String?) -> Zone? {
        guard let name = name?.clipped else { return desk }
        return name.utf8.count == 3 && name.uppercased() == Zone.utc.name ? .utc : database?.zone(named: name)
    }

    /// The zone that someone means by `name`. Unlike a stored name, it cannot be one that misleads.
    package func zone(typed name: String) -> Zone? {
        Self.meaning(ofMisleading: name) == nil ? self[name] : nil
    }

    /// These stand for one offset all year, though people mean the region, which changes its clocks.
    private static func meaning(ofMisleading name: String) -> String? {
        [
            "EST": "America/New_York", "MST": "America/Denver or America/Phoenix",
            "HST": "Pacific/Honolulu or America/Adak",
        ][name.clipped.uppercased()]
    }

    /// Continues a sentence that starts with the name of the field or option.
    package func explanation(ofUnknown name: String) -> String {
        if let meant = Self.meaning(ofMisleading: name) {
            return "is a fixed offset with no summer time. Did you mean \(meant)?"
        }
        guard let names = database?.names, !names.isEmpty else {
            return "needs zone files, and this system has none. Install tzdata, or use UTC."
        }
        // Abbreviations and offsets are a letter apart, and mean hours apart.
        let places = names.filter { $0.contains("/") && !$0.hasPrefix("Etc/") }
        let hint: String? = (name.utf8.count > 3 ? name.nearest(in: places) : nil).map {
            "Did you mean \($0)?"
        }
        return "is not a time zone that this system has. \(hint ?? "Give an IANA name, like Europe/Berlin.")"
    }
}
