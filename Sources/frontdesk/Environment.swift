import CFrontdeskSystem
import Domain

/// The variables and arguments that a process was started with.
struct Environment {
    /// A variable that looks like one of ours, but that nothing reads.
    struct UnknownVariable {
        let name: String
        let nearest: String?
    }

    private static let channelPrefix: String = Option.variablePrefix + "CHANNEL_"

    static var current: [String: String] {
        var variables: [String: String] = [:]
        for entry in strings(at: frontdesk_environment()) {
            let pair = entry.utf8.split(
                separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false)
            if pair.count == 2 { variables[String(Substring(pair[0]))] = String(Substring(pair[1])) }
        }
        return variables
    }

    static var arguments: [String] { Array(strings(at: frontdesk_arguments()).dropFirst()) }

    private static func strings(at list: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?) -> [String] {
        (0...).prefix { list?[$0] != nil }.compactMap { list?[$0].map { String(cString: $0) } }
    }

    private let variables: [String: String]

    init(_ variables: [String: String]) { self.variables = variables }

    var certificateFile: String? { variables["SSL_CERT_FILE"] }
    var zoneFolder: String? { variables["TZDIR"].flatMap { $0.isEmpty ? nil : $0 } }

    /// Leaves out those that Kubernetes sets for each service whose name starts like ours.
    var unknownVariables: [UnknownVariable] {
        let known = Option.all.flatMap { $0.isSecret ? [$0.variable, $0.variable + "_FILE"] : [$0.variable] }
        let endings = known.map { String($0.dropFirst(Option.variablePrefix.count)) }
        return variables.keys.sorted().compactMap { name in
            guard name.hasPrefix(Option.variablePrefix), !known.contains(name),
                !name.hasPrefix(Self.channelPrefix),
                !name.split(separator: "_").contains(where: { $0 == "SERVICE" || $0 == "PORT" })
            else { return nil }
            let nearest = String(name.dropFirst(Option.variablePrefix.count)).nearest(in: endings)
            return UnknownVariable(name: name, nearest: nearest.map { Option.variablePrefix + $0 })
        }
    }

    /// Each `FRONTDESK_CHANNEL_NAME`, as a value for `--channel`.
    func channels() throws(UsageError) -> [(source: String, value: String)] {
        let names = variables.keys.map { $0.hasSuffix("_FILE") ? String($0.dropLast("_FILE".count)) : $0 }
        var settings: [(source: String, value: String)] = []
        for name in Set(names).sorted() where name.hasPrefix(Self.channelPrefix) {
            let (source, url) = try file(for: name) ?? (name, variables[name] ?? "")
            guard !url.isEmpty || source != name else { continue }
            settings.append((source, "\(name.dropFirst(Self.channelPrefix.count).lowercased())=\(url)"))
        }
        return settings
    }

    /// An empty variable counts as unset, except that an empty token must not switch the token off.
    func setting(for option: Option) throws(UsageError) -> (source: String, value: String)? {
        if option.isSecret, let setting = try file(for: option.variable) { return setting }
        let isPort = option.name == "port"
        for name in isPort ? [option.variable, "PORT"] : [option.variable] {
            guard let value = variables[name], !value.isEmpty || option.name == "token" else { continue }
            // Kubernetes sets FRONTDESK_PORT=tcp://… for a service called frontdesk.
            if isPort, value.hasPrefix("tcp://") { continue }
            return (name, value)
        }
        return nil
    }

    /// What the file holds that the variable's `_FILE` names.
    private func file(for variable: String) throws(UsageError) -> (source: String, value: String)? {
        let fileVariable = variable + "_FILE"
        guard let path = variables[fileVariable], !path.isEmpty else { return nil }
        guard variables[variable, default: ""].isEmpty else {
            throw UsageError("set \(variable) or \(fileVariable), not both.")
        }
        do {
            return (
                fileVariable, String(decoding: try File(reading: path).contents(), as: UTF8.self).trimmed
            )
        } catch {
            throw UsageError("\(fileVariable): \(error).")
        }
    }
}
