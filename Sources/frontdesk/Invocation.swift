import Domain
import FrontdeskService

/// A command line or variable that cannot be followed.
struct UsageError: Error, Equatable {
    let message: String

    init(_ message: String) { self.message = message }
}

/// What the arguments and the environment ask for. A flag beats its variable.
struct Invocation {
    enum Command: Equatable {
        case serve, healthcheck, export, owner, help, version
        case backup(target: String)
        case `import`(path: String)
    }

    let command: Command
    private(set) var settings = Settings()
    /// The flags that were given two values, of which only the last counts.
    private(set) var conflictingFlags: [String] = []
    private let environment: Environment

    var configuration: Configuration { settings.service }
    var unknownVariables: [Environment.UnknownVariable] { environment.unknownVariables }

    init(arguments: [String], environment variables: [String: String]) throws(UsageError) {
        environment = Environment(variables)
        let (words, flags) = try Self.split(arguments)
        command =
            flags["help"] != nil ? .help : flags["version"] != nil ? .version : try Self.command(from: words)
        guard command != .help, command != .version else { return }
        for option in Option.all {
            let values = flags[option.name] ?? []
            var given = values.map { (source: "--\(option.name)", value: $0) }
            if given.isEmpty, let setting = try environment.setting(for: option) { given = [setting] }
            // They come first, so that a flag for the same channel replaces them.
            if option.name == "channel" { given = try environment.channels() + given }
            for (source, value) in given {
                do { try option.apply(&settings, value) } catch {
                    throw UsageError("\(source) must be \(error.expectation).")
                }
            }
            if option.hasConflict(among: values) { conflictingFlags.append("--\(option.name)") }
        }
        settings.service.certificateFile = environment.certificateFile
        if command == .serve {
            try settings.checkForServing()
            try settings.loadZones(from: environment.zoneFolder)
            try settings.loadTemplates()
        } else if command != .healthcheck, configuration.store == .memory || configuration.isSandbox {
            throw UsageError(
                "this command cannot use a memory store. Name a file or a postgres:// URL with --store."
            )
        }
    }

    private static func split(_ arguments: [String]) throws(UsageError) -> (
        words: [String], flags: [String: [String]]
    ) {
        var words = [String]()
        var flags = [String: [String]]()
        var rest = arguments[...]
        while let argument = rest.popFirst() {
            guard argument.hasPrefix("-"), argument != "-" else {
                words.append(argument)
                continue
            }
            let spelled = argument == "-h" ? "--help" : argument.prefix { $0 != "=" }
            let name = String(spelled.drop { $0 == "-" })
            let names = Option.all.map(\.name) + ["help", "version"]
            guard spelled.hasPrefix("--"), names.contains(name) else {
                let hint = name.nearest(in: names).map { " Did you mean --\($0)?" } ?? ""
                throw UsageError("unknown option \(spelled).\(hint)")
            }
            if argument.contains("=") {
                flags[name, default: []].append(String(argument.dropFirst(spelled.count + 1)))
            } else if let placeholder = Option.all.first(where: { $0.name == name })?.placeholder {
                guard let value = rest.popFirst(), !value.hasPrefix("--") else {
                    throw UsageError("--\(name) needs a value: --\(name) \(placeholder).")
                }
                flags[name, default: []].append(value)
            } else {
                flags[name] = ["true"]
            }
        }
        return (words, flags)
    }

    private static func command(from words: [String]) throws(UsageError) -> Command {
        let name = words.first ?? "serve"
        let plain: [String: Command] = [
            "serve": .serve, "healthcheck": .healthcheck, "export": .export, "owner": .owner, "help": .help,
        ]
        if let command = plain[name] {
            guard words.count <= 1 else {
                throw UsageError(
                    "\(name) takes no argument."
                        + (command == .export ? " It writes to standard output: export > FILE." : ""))
            }
            return command
        }
        guard name == "backup" || name == "import" else {
            let names = ["serve", "backup", "export", "import", "owner", "healthcheck", "help"]
            let hint =
                name.nearest(in: names).map { "Did you mean \($0)?" }
                ?? "The commands are \(names.joined(separator: ", "))."
            // What was typed is not repeated, since it may be a secret that has lost its option.
            throw UsageError("unknown command. \(hint)")
        }
        guard words.count == 2 else { throw UsageError("\(name) takes one file: frontdesk \(name) FILE.") }
        return name == "backup" ? .backup(target: words[1]) : .import(path: words[1])
    }
}
