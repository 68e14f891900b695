// swift-tools-version: 6.3;(experimentalCGen)
// The flag above lets the plugin in Sources/WebPages generate C.
import PackageDescription

/// Async functions stay on their caller's executor, so a request that never waits never changes threads.
let settings: [SwiftSetting] = [
    .enableUpcomingFeature("NonisolatedNonsendingByDefault"),
    .enableUpcomingFeature("ExistentialAny"),
]

func module(
    _ name: String, uses dependencies: [Target.Dependency] = [], links: [LinkerSetting] = []
) -> Target {
    .target(name: name, dependencies: dependencies, swiftSettings: settings, linkerSettings: links)
}

func tests(_ name: String, uses dependencies: [Target.Dependency] = [], exclude: [String] = []) -> Target {
    .testTarget(
        name: name, dependencies: ["TestSupport"] + dependencies, exclude: exclude, swiftSettings: settings)
}

/// A toolchain brings these libraries, but on Linux not always the unversioned name that `-l` looks for.
func library(_ name: String, soname: String) -> [LinkerSetting] {
    [
        .linkedLibrary(":\(soname)", .when(platforms: [.linux])),
        .linkedLibrary(name, .when(platforms: [.macOS])),
    ]
}

let package = Package(
    name: "frontdesk",
    platforms: [.macOS(.v26), .iOS(.v18)],
    products: [
        .executable(name: "frontdesk", targets: ["frontdesk"]),
        .library(name: "FrontdeskClient", targets: ["FrontdeskClient"]),
        .library(name: "FrontdeskTesting", targets: ["FrontdeskTesting"]),
    ],
    traits: [.trait(name: "Postgres", description: "Adds --store postgres://…, which needs libpq.")],
    targets: [
        .target(name: "CFrontdeskSystem", path: "Sources/CShims/CSystem"),
        .target(name: "CFrontdeskAssets", path: "Sources/CShims/CAssets", plugins: ["FrontdeskEmbedPages"]),
        .plugin(name: "FrontdeskEmbedPages", capability: .buildTool(), path: "Sources/WebPages"),
        .systemLibrary(name: "CFrontdeskSQLite", path: "Sources/CShims/CSQLite"),
        .systemLibrary(name: "CFrontdeskCurl", path: "Sources/CShims/CCurl"),
        .systemLibrary(name: "CFrontdeskPostgres", path: "Sources/CShims/CPostgres"),

        module("FrontdeskBytes"),
        module("Domain"),
        module("FrontdeskWaiting"),
        module(
            "FrontdeskUseCases", uses: ["FrontdeskBytes", "Domain", "FrontdeskStorage", "FrontdeskWaiting"]),
        module("FrontdeskJSON", uses: ["FrontdeskBytes"]),
        module("FrontdeskWire", uses: ["Domain", "FrontdeskBytes", "FrontdeskJSON"]),
        module("FrontdeskArchive", uses: ["Domain", "FrontdeskJSON", "FrontdeskStorage", "FrontdeskWire"]),
        module("FrontdeskLanguages", uses: ["Domain", "FrontdeskJSON", "CFrontdeskAssets"]),
        module("FrontdeskSheets", uses: ["Domain", "FrontdeskJSON", "FrontdeskWire"]),
        module("FrontdeskTelemetry", uses: ["FrontdeskBytes"]),
        module("FrontdeskHTTP", uses: ["FrontdeskBytes", "FrontdeskWaiting", "CFrontdeskSystem"]),
        module(
            "FrontdeskStorage",
            uses: [
                "Domain", "FrontdeskJSON", "FrontdeskTelemetry", "FrontdeskWaiting", "FrontdeskWire",
                "CFrontdeskSQLite",
                .target(name: "CFrontdeskPostgres", condition: .when(traits: ["Postgres"])),
            ],
            links: library("sqlite3", soname: "libsqlite3.so.0")),
        module(
            "FrontdeskGateways",
            uses: [
                "FrontdeskBytes", "Domain", "FrontdeskHTTP", "FrontdeskJSON", "FrontdeskUseCases",
                "FrontdeskWaiting", "FrontdeskWire", "CFrontdeskCurl",
            ],
            links: library("curl", soname: "libcurl.so.4")),
        module(
            "FrontdeskAPI",
            uses: [
                "FrontdeskBytes", "Domain", "FrontdeskHTTP", "FrontdeskJSON", "FrontdeskStorage",
                "FrontdeskTelemetry", "FrontdeskUseCases", "FrontdeskWaiting", "FrontdeskWire",
                "FrontdeskLanguages", "FrontdeskSheets", "CFrontdeskAssets",
            ]),
        module(
            "FrontdeskSandboxCore",
            uses: [
                "FrontdeskAPI", "Domain", "FrontdeskHTTP", "FrontdeskJSON", "FrontdeskStorage",
                "FrontdeskUseCases",
                "FrontdeskWaiting", "FrontdeskWire",
            ]),
        module(
            "FrontdeskService",
            uses: [
                "FrontdeskAPI", "Domain", "FrontdeskGateways", "FrontdeskHTTP", "FrontdeskSandboxCore",
                "FrontdeskLanguages",
                "FrontdeskStorage", "FrontdeskTelemetry", "FrontdeskUseCases", "FrontdeskWaiting",
                "FrontdeskWire",
            ]),
        .executableTarget(
            name: "frontdesk",
            dependencies: [
                "FrontdeskAPI", "FrontdeskArchive", "CFrontdeskSystem", "Domain", "FrontdeskGateways",
                "FrontdeskHTTP", "FrontdeskService", "FrontdeskStorage",
                "FrontdeskTelemetry",
                "FrontdeskUseCases",
                "FrontdeskWaiting",
            ],
            exclude: ["Documentation.docc"], swiftSettings: settings),

        module("FrontdeskClient", uses: ["Domain", "FrontdeskJSON", "FrontdeskWire"]),
        // It names every module under it that imports Domain, since an app's alias reaches no further.
        module(
            "FrontdeskTesting",
            uses: [
                "Domain", "FrontdeskAPI", "FrontdeskClient", "FrontdeskGateways", "FrontdeskJSON",
                "FrontdeskLanguages", "FrontdeskSandboxCore", "FrontdeskService", "FrontdeskSheets",
                "FrontdeskStorage", "FrontdeskTelemetry", "FrontdeskUseCases", "FrontdeskWaiting",
                "FrontdeskWire",
            ]),

        .testTarget(
            name: "TestSupport", dependencies: ["FrontdeskArchive", "FrontdeskTesting", "FrontdeskService"],
            swiftSettings: settings),
        tests("APITests"),
        tests("ArchiveTests", exclude: ["Fixtures"]),
        tests("BytesTests"),
        tests("ClientTests"),
        tests("CommandLineTests", uses: ["frontdesk"]),
        tests("DomainTests"),
        tests("GatewaysTests"),
        tests("HTTPTests"),
        tests("IntegrationTests", uses: ["frontdesk"]),
        tests("JSONTests"),
        tests("ReleaseTests", uses: ["frontdesk"], exclude: ["Fixtures"]),
        tests("SandboxTests"),
        tests("SheetsTests", uses: ["FrontdeskLanguages", "FrontdeskSheets"]),
        tests("StorageTests"),
        tests("TelemetryTests"),
        tests("UseCasesTests"),
        tests("WaitingTests"),
    ],
    cLanguageStandard: .gnu2x
)
