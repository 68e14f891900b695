import Dispatch
import Domain
import FrontdeskArchive
import FrontdeskGateways
import FrontdeskService
import FrontdeskStorage
import FrontdeskTelemetry
import FrontdeskUseCases
import FrontdeskWaiting

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

private struct CommandFailure: Error, CustomStringConvertible {
    let description: String
}

extension Invocation {
    func run() async throws {
        switch command {
        case .help: try File.standardOutput.write(Option.help)
        case .version: try File.standardOutput.write("frontdesk \(Service.version)\n")
        case .serve: try await serve()
        case .healthcheck: try await checkHealth()
        case .backup(let target): try backUp(to: target)
        case .export: try await export()
        case .owner:
            let link = try await withStore(for: .importing) {
                try await Service.addOwner(to: $0, under: configuration)
            }
            try File.standardOutput.write("sign in at \(link)\n")
        case .import(let path): try await `import`(path == "-" ? .standardInput : File(reading: path))
        }
    }

    private func serve() async throws {
        let stop = Signal()
        let sources = [SIGTERM, SIGINT].map { number in
            // Dispatch installs a handler of its own on activation, so this must come first.
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(
                signal: number, queue: DispatchQueue(label: "frontdesk.signals"))
            let isRegistered = DispatchSemaphore(value: 0)
            source.setRegistrationHandler { isRegistered.signal() }
            source.setEventHandler { stop.close() }
            source.activate()
            isRegistered.wait()
            return source
        }
        let log = Log(
            level: settings.logLevel, format: settings.logFormat,
            output: LogOutput { try? File.standardError.write($0) })
        defer { log.output.flush() }
        for stray in unknownVariables {
            log.write(.warn, "unknown variable") { line in
                line.add("name", stray.name)
                if let nearest = stray.nearest { line.add("nearest", nearest) }
            }
        }
        for flag in conflictingFlags {
            log.write(.warn, "a flag has several values, and the last counts") { $0.add("name", flag) }
        }
        let service: Service
        do { service = try await Service(configuration, log: log) } catch let refusal as StartRefusal {
            throw UsageError(refusal.message)
        }
        let invitation = service.setupURL.map { "set up at \($0)\n" } ?? ""
        try? File.standardOutput.write(
            "listening on http://\(configuration.urlHost):\(service.port)\n" + invitation)
        await stop.waitUntilClosed()
        // Not even a database that has stopped answering may keep the process past Docker's ten seconds.
        DispatchQueue(label: "frontdesk.deadline").asyncAfter(deadline: .now() + 9) { _exit(0) }
        await service.shutDown()
        extendLifetime(sources)
    }

    private func checkHealth() async throws {
        let url = "http://\(configuration.reachableHost):\(configuration.port)/health"
        let status: Int
        do {
            status = try await HTTPClient().perform(.init(url: url, timeout: .seconds(3), isDirect: true))
                .status
        } catch {
            throw CommandFailure(description: "\(url) \(error.explanation).")
        }
        guard status == 200 else { throw CommandFailure(description: "\(url) answered \(status).") }
    }

    private func backUp(to target: String) throws {
        guard case .file(let path) = configuration.store else {
            throw UsageError("backup needs a file store. For PostgreSQL use pg_dump, or frontdesk export.")
        }
        try StoreCopier(path: path, isServed: false).copy(to: target)
    }

    private func export() async throws {
        File.standardOutput.keepFromOtherUsers()
        let count = try await withStore(for: .exporting) { store in
            try await Archive.export(store, progress: { Self.show("exported \($0) records") }) {
                try File.standardOutput.write($0)
            }
        }
        Self.show("exported \(count) records\n")
    }

    private func `import`(_ file: File) async throws {
        let source = try Archive.Source(read: file.nextBytes)
        let summary = try await withStore(for: .importing) { store in
            try await Archive.import(source, into: store, at: SystemClock().now) {
                Self.show("read \($0) records")
            }
        }
        try File.standardError.write(
            "imported \(summary.addedCount) records; \(summary.knownCount) were already there\n")
    }

    /// The store's log is off, since its failure ends the command with the same words.
    private func withStore<Value>(for purpose: SQLStore.Purpose, _ body: (SQLStore) async throws -> Value)
        async throws -> Value
    {
        let store = try SQLStore.open(
            configuration.store, for: purpose,
            log: Log(level: .error, format: .text, output: LogOutput { _ in }))
        let result: Result<Value, any Error>
        do {
            result = .success(try await body(store))
        } catch let error as StoreError {
            let full = "the store's disk is full, and nothing was changed. Free some space, and try again."
            result = .failure(
                CommandFailure(description: error.kind == .full ? full : "the store failed: \(error)"))
        } catch {
            result = .failure(error)
        }
        await store.close(removingNewFile: (try? result.get()) == nil)
        Self.show("")
        return try result.get()
    }

    /// Replaces the line of progress, on a terminal only.
    private static func show(_ progress: String) {
        if File.standardError.isTerminal { try? File.standardError.write("\r\u{1B}[K\(progress)") }
    }
}
