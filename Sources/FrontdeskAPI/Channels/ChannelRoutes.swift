import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func add(_ channels: ChannelControl, resending messages: Messages) {
        add(.get, "/channels", needs: .scope(.readMessages)) { context in
            let reports = try await channels.reports(until: context.readLimit())
            return .json(reports.write)
        }
        add(.post, "/channels/{name}/resume", needs: .scope(.writeMessages)) { context in
            try context.optionalBody { _ in }
            let name = context.parameters.first?.clipped.lowercased()
            func report() async throws -> ChannelReport {
                guard let report = try await channels.reports().first(where: { $0.name == name }) else {
                    throw Problem(.notFound, "There is no channel with this name. GET /channels lists them.")
                }
                return report
            }
            try await channels.resume(report().name)
            return .json(try await report().write)
        }
        add(
            .post, "/messages/resend", needs: .scope(.writeMessages),
            query: { $0.word("channel")?.lowercased() }
        ) { context, name in
            try context.optionalBody { _ in }
            let known = try await channels.reports().filter { $0.kind != nil }.map(\.name)
            guard let name, known.contains(name) else {
                var check = Validation()
                check.reject(unknownChannel: "channel", among: known)
                throw Problem(.invalidQuery, errors: check.errors)
            }
            let counts = try await (context.caller.token.map(messages.limited) ?? messages).resend(in: name)
            return .json { json in
                json.object { json in
                    json.member("resentCount", counts.resentCount)
                    json.member("outdatedCount", counts.outdatedCount)
                }
            }
        }
    }
}

extension ChannelReport: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object { json in
            json.member("name", name)
            json.member("kind", kind?.rawValue ?? "missing")
            json.member("queuedCount", queuedCount)
            json.member("pausedUntil", pausedUntil)
            json.member("lastError", lastError)
        }
    }
}
