import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func add(_ settings: SettingsEditor, clock: any WallClock) {
        add(.get, "/settings", needs: .owner) { context in
            try await context.found(settings.read(), at: clock.now)
        }
        add(.patch, "/settings", needs: .owner) { context in
            let fields = try await context.fields(patching: DeskSettings.readOnlyFields, of: settings.read)
            return try await context.ok(
                settings.patch(DeskSettings.edit(fields), context.conditions()), at: clock.now)
        }
        add(.post, "/settings/mail/test", needs: .owner) { context in
            let address = try context.optionalBody { fields in
                let typed = fields.text("to").value
                let address = fields.validation.address(typed, "to")
                return fields.required("to", address) ?? ""
            }
            try await settings.sendTestMail(to: address)
            return .noContent
        }
        add(.put, "/settings/logo", needs: .owner) { context in
            guard context.request.body.count <= Logo.byteLimit else {
                throw Problem(
                    .tooLarge, "A logo may have up to 256 KiB. Save it smaller, such as 512 pixels wide.")
            }
            guard let logo = Logo(context.request.body) else {
                throw Refusal.invalid(
                    "logo", .invalid, "must be a PNG, JPEG or WebP file.", .expected("image"))
            }
            try await settings.setLogo(logo)
            return .noContent
        }
        add(.delete, "/settings/logo", needs: .owner) { _ in
            try await settings.setLogo(nil)
            return .noContent
        }
        addIgnoringQuery(.get, "/public/logo", needs: .nothingOnceSetUp) { context in
            guard let logo = context.desk.stored.logo else {
                throw Problem(.notFound, "The desk has no logo.")
            }
            let tag = EntityTags.tag(context.desk.stored.settings.revision(at: clock.now))
            var response = Response(contentType: logo.mediaType, bytes: logo.bytes)
            if EntityTags(context.request).alreadyHas(tag: tag) { response = Response(status: 304) }
            response.cacheControl = "no-cache"
            response.add("ETag", tag)
            // Whatever follows a picture's first bytes, no browser may take it for a page.
            response.add("X-Content-Type-Options", "nosniff")
            response.add("Content-Security-Policy", "default-src 'none'; sandbox")
            return response
        }
    }

    package mutating func add(_ backups: Backups) {
        add(.get, "/backup", needs: .owner) { context in
            let download = try context.lane.downloads.take()
            let (copy, name) = try await backups.download()
            var response = Response(
                status: 200,
                body: .stream { send in
                    defer { extendLifetime(download) }
                    while case var piece = try await Task(
                        executorPreference: context.lane.renderer, operation: { try copy.nextBytes() }
                    ).value,
                        !piece.isEmpty, await send(&piece)
                    {
                        try await context.access.authenticator.requireStillValid(context.caller)
                    }
                })
            response.add("Content-Type", "application/vnd.sqlite3")
            response.add("Content-Disposition", "attachment; filename=\"\(name)\"")
            response.add("X-Accel-Buffering", "no")
            return response.unstored
        }
        add(.get, "/backup/status", needs: .owner) { _ in
            let status = backups.status
            return .json { json in
                json.object { json in
                    json.member("isPossible", status.isPossible)
                    json.member("isAutomatic", status.isAutomatic)
                    json.member("lastMadeAt", status.lastMadeAt)
                    json.member("lastError", status.lastError)
                }
            }
        }
    }
}
