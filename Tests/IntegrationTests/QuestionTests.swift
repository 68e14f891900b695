import Domain
import FrontdeskJSON
import TestSupport
import Testing

struct QuestionTests {
    let ada = #""name":"Ada","email":"ada@example.com""#
    let questions = """
        {"questions":[{"name":"phone","label":"Phone","type":"phone","isRequired":true},\
        {"name":"terms","label":"I agree","type":"checkbox","isRequired":true},{"name":"wish","label":"Wish"},\
        {"name":"level","label":"Level","type":"choice","choices":["Low","High"],"isRequired":true,"tag":"Yoga"}]}
        """

    func withQuestions(on store: StoreKind = .memory, _ body: (Studio, _ event: String) async throws -> Void)
        async throws
    {
        try await Studio.run(on: store) { studio in
            try await studio.staff("PATCH /settings", questions)
            try await body(studio, studio.addClass("tags=yoga", capacity: 9))
        }
    }

    @Test(arguments: [
        ("{}", "phone:required terms:required level:required"),
        (#"{"phone":"030 555","terms":false,"level":"Low"}"#, "terms:required"),
        (
            #"{"phone":"call me","terms":"maybe","level":"Mid"}"#,
            "phone:invalid terms:wrong_type level:invalid"
        ),
        (#"{"phone":" ","terms":true,"level":"Low","wihs":"x"}"#, "wihs:unknown_field phone:required"),
        (#"{"phone":["1"],"terms":true,"level":true}"#, "phone:wrong_type level:wrong_type"),
    ])
    func eachFaultOfAGuestsAnswersIsNamed(answers: String, faults: String) async throws {
        try await withQuestions { studio, event in
            let errors = try await studio.guest(
                "POST /public\(event)/bookings", #"{\#(ada),"answers":\#(answers)}"#
            ).json["errors"]
            let found = errors?.elements?.map {
                "\($0.at("field").dropFirst("answers.".count)):\($0.at("code"))"
            }
            #expect(found?.joined(separator: " ") == faults)
        }
    }

    @Test(arguments: StoreKind.all) func answersKeepTheirLabelsAndAreSearched(store: StoreKind) async throws {
        try await withQuestions(on: store) { studio, event in
            let party = try await studio.participant(
                studio.book(
                    event, as: "Ada", "answers.phone=030+555-0142&answers[terms]=on&answers.level=high"))
            try await studio.staff(
                "PATCH /settings", #"{"questions":[{"name":"terms","label":"New terms","type":"checkbox"}]}"#)
            let fetched = try await studio.staff("GET \(party)")
            #expect(fetched.json["answers"]?.each("label") == ["Phone", "I agree", "Level"])
            #expect(fetched.json["answers"]?.each("value") == ["030 555-0142", "true", "High"])
            #expect(try await studio.staff("PATCH \(party)", fetched.body)["answers"] == fetched["answers"])
            for list in ["/participants", "/guests"] {
                #expect(try await studio.staff.all("\(list)?q=0305550142").each("name") == ["Ada"])
            }
            #expect(
                try await studio.staff("GET /participants?format=csv").body.contains(
                    "Phone: 030 555-0142, I agree: true"))
            let patched = try await studio.staff("PATCH \(party)", #"{"answers":{"phone":null}}"#)
            #expect(patched.json["answers"]?.each("name") == ["terms", "level"])
        }
    }

    @Test func aTaggedQuestionIsAskedOnlyWhereItBelongsAndStaffNeedAnswerNone() async throws {
        try await withQuestions { studio, event in
            let plain = try await studio.addClass()
            #expect(
                try await studio.guest("GET /public\(event)").json["questions"]?.each("name").last == "level")
            #expect(
                try await studio.guest("GET /public\(plain)").json["questions"]?.each("name") == [
                    "phone", "terms", "wish",
                ])
            let party = try await studio.participant(
                studio.book(plain, as: "Ada", "answers.phone=110&answers.terms=1&answers.level=Low"))
            #expect(
                try await studio.staff("GET \(party)").json["answers"]?.each("name") == ["phone", "terms"])
            #expect(try await studio.staff("POST \(event)/participants", "name=Bo")["answers"] == "[]")
        }
    }

    @Test func theDoorNeitherSeesNorFindsNorChangesAnAnswer() async throws {
        try await withQuestions { studio, event in
            let party = try await studio.staff.create("\(event)/participants", "name=Ada&answers.wish=Secret")
            let door = try await studio.staff.issue("checkin:write").call
            let shown = try await door("GET \(party)").body
            #expect(!shown.contains("Secret"))
            #expect(try await door("GET \(event)/participants?q=secret").body == "[]")
            for patch in ["answers.wish=Secret", "answers.wish=Other", #"{"answers":null}"#] {
                #expect(try await door("PATCH \(party)", patch).status == 403)
            }
            #expect(try await door("PATCH \(party)", shown).status == 200)
            #expect(try await studio.staff("GET \(party)")["answers.0.value"] == "Secret")
        }
    }

    @Test func aMoveTakesNoAnswerBackAndStoresNoneThatIsNotAsked() async throws {
        try await withQuestions { studio, event in
            let booking = try await studio.book(
                event, as: "Ada", "answers.phone=030555&answers.terms=on&answers.level=low")
            let target = try await studio.addClass("tags=clay", capacity: 9)
            let moved = try await studio.guest(
                "POST \(booking)/move",
                #"{"eventId":"\#(target.suffix(36))","answers":{"phone":null,"level":"High","wish":"A mat"}}"#
            )
            #expect(moved.status == 200)
            let answers = try await studio.staff("GET \(target)/participants").json.elements?.first?[
                "answers"]
            #expect(answers?.each("value") == ["030555", "true", "Low", "A mat"])
        }
    }
}
