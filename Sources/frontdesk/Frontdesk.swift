import CFrontdeskSystem
import Domain
import FrontdeskService

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

@main
enum Frontdesk {
    /// Exits with 2 for a wrong command line, and with 1 for a command that failed.
    ///
    /// `exit` would have OpenSSL free its state under a thread that is still connecting. No output is buffered.
    static func main() async {
        // A closed pipe or a file size limit should be an error to handle, not the end of the process.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        frontdesk_keep_allocator_lean()
        do {
            let invocation = try Invocation(
                arguments: Environment.arguments, environment: Environment.current)
            try await invocation.run()
            _exit(0)
        } catch let error as UsageError {
            try? File.standardError.write("frontdesk: \(error.message)\nSee frontdesk --help.\n")
            _exit(2)
        } catch {
            fail("\(error)")
        }
    }

    private static func fail(_ message: String) -> Never {
        try? File.standardError.write("frontdesk: \(message)\n")
        _exit(1)
    }
}
