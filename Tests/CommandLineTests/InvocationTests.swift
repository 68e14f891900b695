import Foundation
import TestSupport
import Testing

@testable import frontdesk

struct InvocationTests {
    func invoke(_ line: String, _ environment: [String: String] = [:]) throws(UsageError) -> Invocation {
        try Invocation(arguments: line.split(separator: " ").map(String.init), environment: environment)
    }

    @Test(arguments: [
        ("", [:], 8080), ("--port 1", ["FRONTDESK_PORT": "2"], 1), ("serve --port=1", [:], 1),
        ("", ["FRONTDESK_PORT": "2", "PORT": "3"], 2),
        ("", ["FRONTDESK_PORT": "tcp://10.0.0.1:80", "PORT": "3"], 3),
    ])
    func aFlagBeatsItsVariableWhichBeatsPort(line: String, environment: [String: String], port: Int) throws {
        #expect(try invoke(line, environment).configuration.port == port)
    }

    @Test func valuesAreRead() throws {
        let line =
            "--retry-schedule 250ms,1.5s,2m,1h --cors-origin HTTPS://A.example:443/ --cors-origin capacitor://localhost,*"
        let configuration = try invoke(line).configuration
        #expect(
            configuration.retryDelays == [
                .milliseconds(250), .milliseconds(1500), .seconds(120), .seconds(3600),
            ])
        #expect(configuration.corsOrigins == ["https://a.example", "capacitor://localhost", "*"])
        #expect(try invoke("import -").command == .import(path: "-"))
    }

    @Test func aSecretCanComeFromAFile() async throws {
        try await withFolder { folder in
            try "s3cret\n".write(toFile: folder + "/token", atomically: false, encoding: .utf8)
            #expect(
                try invoke("--host 0.0.0.0", ["FRONTDESK_TOKEN_FILE": folder + "/token"]).configuration.token
                    == "s3cret")
        }
    }

    @Test(arguments: [
        ("--prot 1", "--port?"), ("--tokn=s3cret", "--token?"), ("sevre", "serve?"),
        ("--port", "needs a value"), ("--port 65536", "0 to 65535"),
        ("--setup --no-auth", "Leave out"), ("--store memory --backup-dir x", "file store"),
        ("--token=", "not empty"),
        ("--idle-timeout 5", "15s"), ("--idle-timeout 9000h", "a year"), ("--retry-schedule 9000h", "a year"),
        ("--token a --no-auth", "FRONTDESK_TOKEN"),
        ("--webhook-url ftp://s3cret", "http://"),
        ("--webhook-url https://me:1/s3cret@host", "%2F"),
        ("--webhook-url http://a --webhook-secret s3cret", "whsec_"), ("backup", "one file"),
        ("--sandbox --store a.db", "memory"), ("--sandbox --geocoder photon", "no outgoing calls"),
        ("--channel s3cret", "NAME=URL"), ("--channel Mail=https://s3cret", "lower-case"),
        ("--channel inbox=https://s3cret", "other than inbox"),
        ("--channel a=teams+https://s3cret", "slack+https"),
        ("--channel a=smtp://me:s3cret%@host", "%25"),
        ("--channel a=smtps://me:s3cret@host?tls=off", "smtps://"),
        ("--channel a=smtp://me:s3cret@host", "--mail-from"),
        ("--mail-from a@example.com,b@example.com", "one address"),
        ("--channel default=http://a --webhook-url http://b", "same channel"),
        ("--sandbox --channel a=http://a", "no outgoing calls"),
        ("--keep-messages 90", "90d"),
        ("export --store memory", "memory store"), ("8080", "serve, backup"),
        ("./s3cret.db", "serve, backup"),
    ])
    func aMistakeIsNamedAndNoSecretIsRepeated(line: String, cure: String) throws {
        let message = try #require(throws: UsageError.self) { try invoke(line) }.message
        #expect(message.contains(cure) && !message.contains("s3cret"))
    }

    @Test(arguments: ["FRONTDESK_WEBHOOK_URL", "FRONTDESK_STORE", "FRONTDESK_HOST"])
    func onlyThePortIgnoresWhatKubernetesSets(variable: String) throws {
        let error = try #require(throws: UsageError.self) { try invoke("", [variable: "tcp://hooks:9000"]) }
        #expect(error.message.hasPrefix("\(variable) must be"))
    }

    @Test func aVariableThatNothingReadsIsPointedOut() throws {
        let known = [
            "FRONTDESK_TOKEN_FILE", "FRONTDESK_PORT", "FRONTDESK_PORT_80_TCP", "FRONTDESK_DB_SERVICE_HOST",
            "HOME",
        ]
        let names =
            known + ["FRONTDESK_TOKNE", "FRONTDESK_WEBHOOK_ULR", "FRONTDESK_HOST_FILE", "FRONTDESK_X"]
        let unknown = try invoke("", Dictionary(uniqueKeysWithValues: names.map { ($0, "") }))
            .unknownVariables
        #expect(
            unknown.map { "\($0.name) \($0.nearest ?? "-")" } == [
                "FRONTDESK_HOST_FILE FRONTDESK_HOST", "FRONTDESK_TOKNE FRONTDESK_TOKEN",
                "FRONTDESK_WEBHOOK_ULR FRONTDESK_WEBHOOK_URL", "FRONTDESK_X -",
            ])
    }

    @Test func anAtSignInAPasswordIsEncoded() throws {
        let line =
            "--webhook-url https://me:p@ss@host.example/x@y --geocoder photon --geocoder-url http://m@e:p@host"
        let configuration = try invoke(line).configuration
        #expect(configuration.webhookURL?.text == "https://me:p%40ss@host.example/x@y")
        #expect(configuration.geocoderURL?.credentials == "m%40e:p@")
    }

    @Test func channelsComeFromFlagsVariablesAndFiles() async throws {
        try await withFolder { folder in
            try "smtps://me:p%2Fss@host\n".write(toFile: folder + "/url", atomically: false, encoding: .utf8)
            let invocation = try invoke(
                "--channel chat=slack+https://a/b?c=d --mail-from a@example.com --keep-messages 90d",
                [
                    "FRONTDESK_CHANNEL_CHAT": "https://old", "FRONTDESK_CHANNEL_PUSH_2": "ntfy+http://a/b",
                    "FRONTDESK_CHANNEL_MAIL_FILE": folder + "/url",
                ])
            #expect(
                invocation.configuration.channels.mapValues(\.kind) == [
                    "chat": .slack, "push_2": .ntfy, "mail": .email,
                ])
            #expect(invocation.configuration.messageLifetime == .seconds(90 * 86_400))
            #expect(invocation.unknownVariables.isEmpty)
        }
    }

    @Test(arguments: [
        ("--port 1 --port 2", ["--port"]), ("--port 1 --port 1", []),
        ("--cors-origin http://a --cors-origin http://b", []),
        ("--channel a=http://a --channel b=http://a", []),
        ("--channel a=http://a --channel a=http://b", ["--channel"]),
    ])
    func aValueThatDoesNotCountIsPointedOut(line: String, flags: [String]) throws {
        #expect(try invoke(line).conflictingFlags == flags)
    }

    @Test func aSecretFromAPipeIsReadToItsEnd() throws {
        let pipe = Pipe()
        let (reading, writing) = (pipe.fileHandleForReading.fileDescriptor, pipe.fileHandleForWriting)
        writing.write(Data("s3c".utf8))
        Thread.detachNewThread {
            var unread = pollfd(fd: reading, events: Int16(POLLIN), revents: 0)
            while poll(&unread, 1, 0) == 1 { sched_yield() }
            writing.write(Data("ret".utf8))
            try? writing.close()
        }
        #expect(
            try invoke("", ["FRONTDESK_TOKEN_FILE": "/dev/fd/\(reading)"]).configuration.token == "s3cret")
        withExtendedLifetime(pipe) {}
    }

    @Test func noneIsAWordInAnyCase() throws {
        let configuration = try invoke("--geocoder None --retry-schedule NONE").configuration
        #expect(configuration.geocoder == nil && configuration.retryDelays == [])
    }

    @Test func anEmptyTokenVariableDoesNotOpenTheDoor() {
        #expect(throws: UsageError.self) { try invoke("", ["FRONTDESK_TOKEN": ""]) }
    }

    @Test func theManualNamesEveryOption() throws {
        let page = String(
            decoding: try contents(
                of: projectFolder + "/Sources/frontdesk/Documentation.docc/Configuration.md"), as: UTF8.self)
        #expect(Option.all.map(\.name).filter { !page.contains("`--\($0)`") } == [])
    }
}
