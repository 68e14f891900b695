import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskTelemetry
import TestSupport
import Testing

@testable import FrontdeskService

struct SettingsTests {
    let account =
        #"{"mail":{"host":"smtp.example.com","user":"u","password":"hunter2","from":"a@example.com"}}"#
    let logo = String(decoding: FullRequest.logo, as: UTF8.self)

    @Test(arguments: StoreKind.available, StoreKind.available)
    func allButThePasswordSurvivesAnExport(source: StoreKind, target: StoreKind) async throws {
        var export = ""
        var before = JSON.null
        try await TestService.run(on: source) { desk in
            try await desk.call("PUT /settings/logo", logo)
            try await desk.call("PATCH /settings", FullRequest.settings)
            before = try await desk.call("GET /settings", headers: ["Host": "localhost"]).json
            let sent = try JSON(
                FullRequest.settings.replacing(#""password":"hunter2 x""#, with: #""hasPassword":true"#))
            for name in sent.names { #expect(before[name] == sent[name], "\(name)") }
            export = try await desk.service.store.export()
        }
        #expect(!export.contains("hunter2"))
        await #expect(throws: (any Error).self) {
            try await TestDesk().context.store.import(
                export.replacing("https://example.com/imprint", with: "javascript:alert(1)"))
        }
        try await TestService.run(on: target) { desk in
            try await desk.service.store.import(export)
            #expect(try await desk.service.store.export() == export)
            let after = try await desk.call("GET /settings", headers: ["Host": "localhost"])
            #expect(
                after.body == before.text.replacing(#""hasPassword":true"#, with: #""hasPassword":false"#))
        }
    }

    @Test(arguments: StoreKind.available.filter { $0 != .memory }) func aChangeNeedsNoRestartAndOutlastsOne(
        store: StoreKind
    ) async throws {

        try await store.withLocation { location in
            try await TestService.run(in: location) { desk in
                #expect(try await desk.call("GET /public").status == 404)
                try await desk.call(
                    "PATCH /settings", "deskName=Luna&publicBooking=true&timeZone=America/Los_Angeles")
                #expect(try await desk.call("GET /public")["name"] == "Luna")
                let event = try await desk.call("POST /events", "startDate=2031-04-01 09:00&capacity=1")
                #expect(event["startDate"] == "2031-04-01T16:00:00Z")
            }
            try await TestService.run(in: location) { desk in
                #expect(try await desk.call("GET /public")["timeZone"] == "America/Los_Angeles")
                try await desk.call("PATCH /settings", "publicBooking=false")
                #expect(try await desk.call("GET /public/events").status == 404)
            }
        }
    }

    @Test func aNewZoneMovesNoEventAndNoLaterDateOfASeries() async throws {
        try await TestService.run { desk in
            try await desk.call("PATCH /settings", "timeZone=Europe/Berlin")
            try await desk.call.create("/events", "startDate=2031-04-01 09:00&capacity=1")
            let series = try await desk.call.create(
                "/series", "startDate=2031-04-02 09:00&capacity=1&repeat=weekly")
            let before = try await desk.call.all("/events").each("startDate")
            try #require(await desk.call("PATCH /settings", "timeZone=America/Los_Angeles").status == 200)
            try await desk.call("PATCH \(series)", "title=Yoga")
            #expect(try await desk.call.all("/events").each("startDate") == before)
            #expect(try await desk.call("GET \(series)")["timeZone"] == "Europe/Berlin")
        }
    }

    @Test func aTrialsBookingStaysOffOnceThereIsATokenUntilThereIsAnAddress() async throws {
        try await StoreKind.file.withLocation { location in
            try await TestService.run(in: location) {
                try await $0.call("PATCH /settings", "publicBooking=true")
            }
            try await TestService.run(in: location, configure: { $0.token = "s3cret" }) { desk in
                #expect(try await desk.call("PATCH /settings", "intro=Hi").status == 200)
                #expect(try await desk.call("GET /desk")["bookingUrl"] == "null")
                try await desk.call("PATCH /settings", "publicUrl=https://a.example")
                #expect(try await desk.call("GET /desk")["bookingUrl"] == "https://a.example/book")
            }
        }
    }

    @Test func aFlagWinsAndEndsWithItsStart() async throws {
        try await StoreKind.file.withLocation { location in
            try await TestService.run(
                in: location,
                configure: {
                    $0.deskName = "Flag"
                    $0.mailPerMinute = 5
                }
            ) { desk in
                try await desk.call("PATCH /settings", account)
                let shown = try await desk.call("GET /settings")
                #expect(shown["fixed"] == #"["deskName","mail.perMinute"]"#)
                let refusal = try await desk.call("PATCH /settings", "deskName=Other&intro=Hi")
                #expect(refusal.problem == "409 setting_fixed")
                #expect(refusal["setting"] == "deskName")
                #expect(try await desk.call("GET /settings").body == shown.body)
                let edited = shown.body.replacing(#""intro":null"#, with: #""intro":"Hi""#)
                #expect(try await desk.call("PATCH /settings", edited)["intro"] == "Hi")
            }
            try await TestService.run(in: location) { desk throws in
                #expect(try await desk.call("GET /settings")["deskName"] == "Frontdesk")
                #expect(try await desk.call("GET /settings")["mail.perMinute"] == "null")
            }
        }
    }

    @Test(arguments: [
        (#""timeZone":"Mars/Olympus""#, "timeZone"), (#""keepGuests":"6m""#, "keepGuests"),
        (#""publicUrl":"https://u:p@a.example""#, "publicUrl"),
        (#""publicUrl":"javascript:alert(1)""#, "publicUrl"),
        (#""publicBooking":true"#, "publicBooking"), (#""accentColor":"red;x:y""#, "accentColor"),
        (#""deskName":"A\nBcc: b@example.com""#, "deskName"),
        (#""staffEmail":"a@b.example, c@d.example""#, "staffEmail"),
        (#""links":[{"title":"A","url":"javascript:alert(1)"}]"#, "links[0].url"),
        (#""links":[{"title":"A","url":"data:text/html,https://"}]"#, "links[0].url"),
        (#""embedOrigins":["https://a.example;script-src"]"#, "embedOrigins[0]"),
        (#""mail":{"host":"a.example/x","from":"a@example.com"}"#, "mail.host"),
        (#""mail":{"host":"a.example","from":"Luna"}"#, "mail.from"),
        (
            #""mail":{"host":"a.example","from":"a@example.com","user":"u","password":"a\tb"}"#,
            "mail.password"
        ),
        (#""questions":[{"name":"a","label":"A","type":"choice"}]"#, "questions[0].choices"),
        (#""language":"xx""#, "language"), (#""publicUrl":"https://a.example/book""#, "publicUrl"),
    ]) func aBadValueNamesItsFieldAndChangesNothing(member: String, field: String) async throws {
        try await TestService.run(configure: { $0.token = "s3cret" }) { desk in
            let reply = try await desk.call("PATCH /settings", #"{"intro":"Hi",\#(member)}"#)
            #expect(reply.json["errors"]?.each("field") == [field])
            #expect(try await desk.call("GET /settings")["intro"] == "null")
        }
    }

    @Test(arguments: [
        (#""host":"evil.example""#, false), (#""port":25"#, false), (#""security":"none""#, false),
        (#""user":"v""#, false), (#""host":"SMTP.example.com ""#, true), (#""from":"b@example.com""#, true),
    ]) func thePasswordGoesOnlyWhereItWasMeantTo(member: String, stays: Bool) async throws {
        try await TestService.run { desk in
            try await desk.call("PATCH /settings", account)
            #expect(
                try await desk.call("PATCH /settings", #"{"mail":{\#(member)}}"#)["mail.hasPassword"]
                    == "\(stays)")
        }
    }

    @Test func thePasswordIsInNoReplyChangeOrLog() async throws {
        let lines = Recorder<UInt8>()
        let log = Log(level: .debug, format: .text, output: LogOutput { lines.add(contentsOf: Array($0)) })
        var configuration = Configuration()
        configuration.isSandbox = true
        var shown: [String] = []
        try await TestService.run(configuration, log: log) { desk in
            let stream = try await desk.call.open("GET /changes?types=settings")
            _ = try await stream.reply()
            shown.append(try await desk.call("PATCH /settings", account).body)
            shown.append(try await stream.nextEvent()["data"] ?? "")
            for path in ["settings", "_sandbox/state"] {
                shown.append(try await desk.call("GET /\(path)").body)
            }
            #expect(shown.allSatisfy { $0.contains("smtp.example.com") })
            for path in ["desk", "channels", "metrics"] {
                shown.append(try await desk.call("GET /\(path)").body)
            }
            shown.append(
                try await desk.call("PATCH /settings", account.replacing("hunter2", with: #"hunter2\n"#)).body
            )
        }
        #expect(!(shown.joined() + String(decoding: lines.all, as: UTF8.self)).contains("hunter2"))
    }

    @Test func theAccountCarriesNoticesAndATestShowsItsRefusal() async throws {
        try await TestService.run { desk in
            #expect(try await desk.call("GET /desk")["reachesGuests"] == "false")
            try await desk.call("PATCH /settings", account)
            #expect(try await desk.call("GET /desk")["reachesGuests"] == "true")
            desk.sender.set(mode: .fail)
            let reply = try await desk.call("POST /settings/mail/test", "to=a@example.com")
            #expect(reply.problem == "502 mail_failed")
            #expect(try await desk.call("GET /messages").body == "[]")
        }
    }

    @Test func anotherSiteMayFetchTheLogo() async throws {
        try await Studio.run { studio in
            try await studio.staff("PUT /settings/logo", logo)
            let reply = try await studio.guest(
                "GET /public/logo", headers: ["Origin": "https://studio.example"])
            #expect(reply.body == logo)
            #expect(reply.headers["access-control-allow-origin"] == "*")
        }
    }

    @Test func aLogoIsAPictureOrNothing() async throws {
        try await TestService.run { desk in
            for page in ["<svg onload='alert(1)'/>", "<html>RIFF0000WEBP", ""] {
                let reply = try await desk.call(
                    "PUT /settings/logo", page, headers: ["Content-Type": "image/png"])
                #expect(reply.faults == ["logo:invalid"])
            }
            #expect(
                try await desk.call(
                    "PUT /settings/logo", logo + String(repeating: "0", count: Logo.byteLimit)
                ).status == 413)
            try await desk.call("PUT /settings/logo", logo, headers: ["Content-Type": "text/html"])
            let reply = try await desk.call("GET /public/logo")
            #expect(reply.headers["content-type"] == "image/webp")
            #expect(reply.headers["x-content-type-options"] == "nosniff")
            #expect(reply.headers["content-security-policy"] == "default-src 'none'; sandbox")
            try await desk.call("PUT /settings/logo", logo + "2")
            #expect(
                try await desk.call(
                    "GET /public/logo", headers: ["If-None-Match": reply.headers["etag"] ?? ""]
                ).body == logo + "2")
        }
    }
}
