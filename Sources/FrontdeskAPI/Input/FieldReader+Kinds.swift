import Domain
import FrontdeskWire

extension FieldReader {
    mutating func types(among known: [ResourceKind]) -> [ResourceKind] {
        let names = text("types").value?.clipped.lowercased().items(separatedBy: ",") ?? []
        if !names.allSatisfy(known.map(\.rawValue).contains) {
            reject(
                "types", .invalid,
                "must be some of \(known.map(\.rawValue).joined(separator: ", ")), with commas between.")
        }
        return known.filter { names.contains($0.rawValue) }
    }
}
