import Domain
import FrontdeskAPI
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func add(_ sandbox: Sandbox) {
        add(.post, "/_sandbox/reset", needs: .owner) { context in
            try await sandbox.reset(withSample: context.optionalBody { $0.isTrue("sample") })
            return .noContent
        }
        add(.put, "/_sandbox/clock", needs: .owner) { context in
            let now = try context.optionalBody { fields in
                let now = fields.instant("now", in: sandbox.context.zones.desk)
                if now == .absent {
                    fields.reject("now", .required, "is required: an instant, or null to thaw the clock.")
                }
                return now.value
            }
            // Replies show whole seconds, so all that is shown as due at `now` must be. The very last
            // instant stands for never.
            sandbox.clock.freeze(at: now.map { min($0 + .milliseconds(999), .latest - .milliseconds(1)) })
            try await sandbox.sweeper.step()
            return .json(sandbox.clock.write)
        }
        add(.get, "/_sandbox/state", needs: .owner) { context in
            let state = try await sandbox.state(for: context)
            guard context.request.accepts("text/plain") else {
                return Response(contentType: "application/json", bytes: state)
            }
            return Response(
                contentType: "text/plain; charset=utf-8",
                bytes: Array(try JSON(parsing: state).outline().utf8))
        }
        add(.delete, "/todos", needs: .scope(.writeToDos)) { _ in
            try await ToDos(context: sandbox.context, geocoder: nil).deleteAll()
            return .noContent
        }
        addControls(of: sandbox.sender, waitUntilIdle: sandbox.waitUntilIdle)
        addControls(of: sandbox.geocoder)
        addControls(of: sandbox.network, sender: sandbox.sender)
    }

    private mutating func addControls(
        of sender: HoldingSender, waitUntilIdle: @escaping @Sendable () async throws -> Void
    ) {
        add(.get, "/_sandbox/sender", needs: .owner) { _ in
            try await waitUntilIdle()
            return .json(sender.write)
        }
        add(.put, "/_sandbox/sender", needs: .owner) { context in
            let (mode, errorText) = try context.optionalBody {
                ($0.choice("mode") as HoldingSender.Mode?, $0.errorText())
            }
            sender.set(mode: mode, errorText: errorText)
            return .json(sender.write)
        }
        add(.post, "/_sandbox/sender/release", needs: .owner) { context in
            try context.optionalBody { _ in }
            try await waitUntilIdle()
            sender.releasePending()
            return .json(sender.write)
        }
        add(.post, "/_sandbox/sender/fail", needs: .owner) { context in
            let errorText = try context.optionalBody { $0.errorText() }
            try await waitUntilIdle()
            sender.failPending(with: errorText ?? sender.errorText)
            return .json(sender.write)
        }
    }

    private mutating func addControls(of geocoder: ScriptedGeocoder) {
        add(.get, "/_sandbox/geocoder", needs: .owner) { _ in .json(geocoder.write) }
        add(.put, "/_sandbox/geocoder", needs: .owner) { context in
            let (mode, addresses) = try context.optionalBody {
                ($0.choice("mode") as ScriptedGeocoder.Mode?, $0.addresses())
            }
            geocoder.set(mode: mode, addresses: addresses)
            return .json(geocoder.write)
        }
    }

    private mutating func addControls(of network: FaultyNetwork, sender: HoldingSender) {
        add(
            .get, "/_sandbox/network", needs: .owner,
            query: { $0.integer("pendingRequestCount", in: 0...10_000) }
        ) {
            _, count in
            if let count { await network.waitUntil(pendingRequestCount: count) }
            return .json(network.write)
        }
        add(.put, "/_sandbox/network", needs: .owner) { context in
            network.set(
                try context.optionalBody { $0.objects("rules", read: NetworkRule.init).compactMap(\.self) })
            return .json(network.write)
        }
        add(.post, "/_sandbox/network/release", needs: .owner) { context in
            try context.optionalBody { _ in }
            await network.release { sender.pendingMessageCount }
            return .json(network.write)
        }
    }
}

extension FieldReader {
    fileprivate mutating func errorText() -> String? {
        let text = text("errorText").value
        return validation.text(text, "errorText", limit: Message.textLimit)
    }

    fileprivate mutating func addresses() -> [String: Coordinate]? {
        let field = read("addresses") { value, fields -> Patch<[String: Coordinate]>? in
            guard let members = value.members else { return fields.wrongType("addresses", "an object") }
            var addresses: [String: Coordinate] = [:]
            for member in members {
                guard let address = fields.validation.singleLine(member.name, "addresses", limit: 500) else {
                    continue
                }
                let name = "addresses.\(address)"
                let input = fields.nested(member.value, named: name, read: CoordinateInput.init)
                addresses[address] = input?.applied(to: nil, name, &fields.validation)
            }
            return .value(addresses)
        }
        return field == .null ? [:] : field.value
    }
}
