// swift-tools-version: 6.2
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
        .target(name: "CFrontdeskAssets", path: "Sources/CShims/CAssets"),
        .systemLibrary(name: "CFrontdeskSQLite", path: "Sources/CShims/CSQLite"),
        .systemLibrary(name: "CFrontdeskCurl", path: "Sources/CShims/CCurl"),
        .systemLibrary(name: "CFrontdeskPostgres", path: "Sources/CShims/CPostgres"),

        module("Bytes"),
        module("Domain"),
        module("Waiting"),
        module("UseCases", uses: ["Bytes", "Domain", "Waiting"]),
        module("JSON", uses: ["Bytes"]),
        module("Wire", uses: ["Domain", "JSON"]),
        module("Archive", uses: ["Domain", "JSON", "UseCases", "Wire"]),
        module("Telemetry", uses: ["Bytes"]),
        module("HTTP", uses: ["Bytes", "Waiting", "CFrontdeskSystem"]),
        module(
            "Storage",
            uses: [
                "Domain", "Telemetry", "UseCases", "Waiting", "CFrontdeskSQLite",
                .target(name: "CFrontdeskPostgres", condition: .when(traits: ["Postgres"])),
            ],
            links: library("sqlite3", soname: "libsqlite3.so.0")),
        module(
            "Gateways",
            uses: ["Bytes", "Domain", "HTTP", "JSON", "UseCases", "Waiting", "Wire", "CFrontdeskCurl"],
            links: library("curl", soname: "libcurl.so.4")),
        module(
            "API",
            uses: [
                "Bytes", "Domain", "HTTP", "JSON", "Telemetry", "UseCases", "Waiting", "Wire",
                "CFrontdeskAssets",
            ]),
        module("Sandbox", uses: ["API", "Domain", "HTTP", "JSON", "UseCases", "Waiting", "Wire"]),
        module(
            "Service",
            uses: [
                "API", "Domain", "Gateways", "HTTP", "Sandbox", "Storage", "Telemetry", "UseCases", "Waiting",
                "Wire",
            ]),
        .executableTarget(
            name: "frontdesk",
            dependencies: [
                "API", "Archive", "CFrontdeskSystem", "Domain", "Gateways", "HTTP", "Service", "Storage",
                "Telemetry",
                "UseCases",
                "Waiting",
            ],
            exclude: ["Documentation.docc"], swiftSettings: settings),

        module("FrontdeskClient", uses: ["Domain", "JSON", "Wire"]),
        module(
            "FrontdeskTesting",
            uses: [
                "Domain", "FrontdeskClient", "Gateways", "JSON", "Sandbox", "Service", "Telemetry", "Waiting",
                "Wire",
            ]),

        .testTarget(
            name: "TestSupport", dependencies: ["Archive", "FrontdeskTesting", "Service"],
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
        tests("StorageTests"),
        tests("TelemetryTests"),
        tests("UseCasesTests"),
        tests("WaitingTests"),
    ],
    cLanguageStandard: .gnu2x
)
