/// The settings that flags or variables give, which win over the stored ones.
package struct FixedSettings: Sendable {
    package typealias Details = DeskSettings.Details

    private struct Entry: Sendable {
        let name: String
        let apply: @Sendable (inout Details) -> Void
        let copy: @Sendable (_ from: Details, inout Details) -> Void
        let isChanged: @Sendable (Details) -> Bool
    }

    private var entries: [Entry] = []

    package init() {}

    package var names: [String] { entries.map(\.name) }

    package mutating func fix<Value: Equatable & Sendable>(
        _ name: String, _ path: any WritableKeyPath<Details, Value> & Sendable, to value: Value
    ) {
        entries.append(
            Entry(
                name: name, apply: { $0[keyPath: path] = value },
                copy: { $1[keyPath: path] = $0[keyPath: path] },
                isChanged: { $0[keyPath: path] != value }))
    }

    /// For a part of the mail account, which can still be set up and removed as a whole.
    /// - Parameter isRequired: Whether an account needs it, and so is stored with the flag's value if it has no other.
    package mutating func fix<Value: Equatable & Sendable>(
        _ name: String, ofMail path: any WritableKeyPath<MailSettings, Value?> & Sendable, to value: Value,
        isRequired: Bool = false
    ) {
        entries.append(
            Entry(
                name: "mail." + name, apply: { $0.mail?[keyPath: path] = value },
                copy: { $1.mail?[keyPath: path] = $0.mail?[keyPath: path] ?? (isRequired ? value : nil) },
                isChanged: { $0.mail?[keyPath: path] ?? value != value }))
    }

    package func laid(over stored: DeskSettings) -> DeskSettings {
        var settings = stored
        for entry in entries { entry.apply(&settings.details) }
        settings.fixedNames = names
        return settings
    }

    /// Refuses a patch that has changed a fixed setting. One that is only sent back is no change.
    package func requireKept(in patched: inout Details) throws(Refusal) {
        if let entry = entries.first(where: { $0.isChanged(patched) }) {
            throw .settingFixed(name: entry.name)
        }
        for entry in entries { entry.apply(&patched) }
    }

    /// What is stored for these details. A flag's value is not, so it ends with its flag.
    package func storable(_ details: Details, replacing stored: Details) -> Details {
        var details = details
        for entry in entries { entry.copy(stored, &details) }
        return details
    }
}
