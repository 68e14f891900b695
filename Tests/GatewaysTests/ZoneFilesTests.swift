import Domain
import Foundation
import FrontdeskGateways
import TestSupport
import Testing

struct ZoneFilesTests {
    @Test func onlyZonesInTheFolderAreFound() async throws {
        try await withFolder { root in
            for name in [
                "zones/Europe/Berlin", "zones/America/Indiana/Knox", "zones/right/Paris", "zones/localtime",
                "Outside",
            ] {
                let file = URL(fileURLWithPath: "\(root)/\(name)")
                try FileManager.default.createDirectory(
                    at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
                try Data(tzif(footer: "CET-1")).write(to: file)
            }
            try Data("No zone".utf8).write(to: URL(fileURLWithPath: root + "/zones/SECURITY"))
            let zones = Zones(ZoneFiles(folder: root + "/zones"), desk: nil)
            #expect(zones["europe/BERLIN"]?.name == "Europe/Berlin")
            #expect(zones["America/Indiana/Knox"]?.offset(at: .noon) == 3600)
            for name in [
                "../Outside", root + "/Outside", "Europe/../Europe/Berlin", "Europe", "right/Paris",
                "localtime", "SECURITY", "",
            ] {
                #expect(zones[name] == nil, "\(name)")
            }
        }
    }

    @Test func anOldNameWorksWithoutAFileOfItsOwn() async throws {
        try await withFolder { folder in
            try FileManager.default.createDirectory(
                atPath: folder + "/Asia", withIntermediateDirectories: true)
            try Data(tzif(footer: "IST-5:30")).write(to: URL(fileURLWithPath: folder + "/Asia/Kolkata"))
            try "# version\nL Asia/Kolkata Asia/Calcutta\nL ../Outside Asia/Outside\n".write(
                toFile: folder + "/tzdata.zi", atomically: false, encoding: .utf8)
            let zones = Zones(ZoneFiles(folder: folder), desk: nil)
            #expect(zones["asia/calcutta"]?.name == "Asia/Calcutta")
            #expect(zones["Asia/Calcutta"]?.offset(at: .noon) == 19_800)
            #expect(zones["Asia/Outside"] == nil)
        }
    }

    @Test func withNoFilesOnlyUTCWorks() {
        let zones = Zones(ZoneFiles(folder: "/no/such/folder"), desk: nil)
        #expect(zones["utc"] == .utc)
        #expect(zones.explanation(ofUnknown: "Europe/Berlin").contains("Install tzdata"))
    }
}
