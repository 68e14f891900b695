extension Option {
    static var help: String {
        let options = all.map { option in
            let usage = "  --\(option.name) \(option.placeholder ?? "")"
            return usage + repeatElement(" ", count: max(28 - usage.count, 1)) + option.help
        }
        return """
            Frontdesk sends messages, keeps to-dos and books the next available event, over HTTP.

            Usage: frontdesk [COMMAND] [OPTIONS]

            Commands:
              serve                     Run the service (the default)
              healthcheck               Exit with 0 if the service on --port answers
              backup FILE               Copy a file store, also while it is served
              export                    Write the store to standard output as JSON Lines
              import FILE               Add an export to the store; - reads standard input

            Options, with their defaults:
            \(options.joined(separator: "\n"))
              --help, --version

            Each option is also a variable: --log-level is FRONTDESK_LOG_LEVEL. A secret can come from a
            file: FRONTDESK_TOKEN_FILE. A TIME is a number and one of ms, s, min, h, d, w, mo or y.

            """
    }
}
