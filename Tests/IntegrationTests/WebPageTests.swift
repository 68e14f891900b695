import TestSupport
import Testing

/// What the server writes into the pages. The scripts are tested in browsers.
struct WebPageTests {
    @Test func anAddressHasItsSubjectAsTextAndOnlyIfThatIsPublic() async throws {
        try await Studio.run { studio in
            try await studio.staff("PATCH /settings", "deskName=</script>{files}")
            let event = try await studio.addClass(#"title=A"<b>&host=Maya&description=Mats"#)
            let page = try await studio.guest("GET /book?event=\(event.suffix(36))&utm_source=x").body
            #expect(page.contains(#""og:title" content="A&#34;&#60;b&#62; · &#60;/script&#62;{files}">"#))
            #expect(page.contains(#"content="Tuesday 2031-04-01 18:00 (Europe/Berlin) · Mats">"#))
            #expect(page.ranges(of: "</script>").count == 2)
            #expect(
                try await studio.guest("GET /book?host=maya&tag=Spam").body.contains("<title>Maya · &#60;"))

            try await studio.staff("POST \(event)/cancel")
            #expect(
                try await studio.guest("GET /book?event=\(event.suffix(36))").body.contains(
                    "<title>Cancelled · A"))
            try await studio.staff("PATCH \(event)", "isPublic=false")
            #expect(try await !studio.guest("GET /book?event=\(event.suffix(36))").body.contains("Mats"))
        }
    }

    @Test(arguments: ["", "/me", "/me/1", "/dates/1", "/1"]) func everyAddressOfAGuestHasThePage(path: String)
        async throws
    {
        try await Studio.run { studio throws in
            #expect(
                try await studio.guest("GET /book\(path)").headers["content-type"]
                    == "text/html; charset=utf-8")
        }
    }

    @Test func onlyTheNamedSitesFrameOnlyTheGuestsPage() async throws {
        try await Studio.run { studio in
            func framers(_ path: String) async throws -> Substring? {
                try await studio.guest("GET \(path)", headers: ["Accept": "text/html"]).headers[
                    "content-security-policy"]?
                    .split(separator: "frame-ancestors ").last
            }
            let before = try await studio.guest("GET /book").headers["etag"]
            #expect(try await framers("/book") == "'none'")
            try await studio.staff("PATCH /settings", "embedOrigins=https://example.com")
            #expect(try await [framers("/book"), framers("/")] == ["https://example.com", "'none'"])
            #expect(try await studio.guest("GET /book").headers["etag"] != before)
        }
    }

    @Test(arguments: ["/", "/book"]) func aPagesFilesAreKeptForGoodAndThoseOfAnotherReleaseAreGone(
        path: String
    ) async throws {
        try await Studio.run { studio in
            let page = try await studio.guest("GET \(path)", headers: ["Accept": "text/html"]).body
            let files = page.matches(of: /"(page\/[^"]+)"/).map { String($0.1) }
            #expect(files.contains { $0.hasSuffix("shared/dom.js") })
            for file in files {
                #expect(
                    try await studio.guest("GET /\(file)").headers["cache-control"]?.hasSuffix("immutable")
                        == true, "\(file)")
            }
            #expect(try await studio.guest("GET /page/0123456789abcdef/shared/dom.js").status == 404)
        }
    }
}
