/// A name as it is matched: `due_date`, `due-date` and `DueDate` are all `dueDate`.
package struct NormalizedName: Equatable, Sendable {
    private let name: String

    package init(_ name: String) { self.name = name }

    package static func == (left: NormalizedName, right: NormalizedName) -> Bool {
        var leftBytes = left.name.utf8.makeIterator()
        var rightBytes = right.name.utf8.makeIterator()
        while let letter = nextLetter(of: &leftBytes) {
            guard letter == nextLetter(of: &rightBytes) else { return false }
        }
        return nextLetter(of: &rightBytes) == nil
    }

    private static func nextLetter(of bytes: inout String.UTF8View.Iterator) -> UInt8? {
        while let byte = bytes.next() {
            switch Unicode.Scalar(byte) {
            case "_", "-": continue
            case "A"..."Z": return byte + (UInt8(ascii: "a") - UInt8(ascii: "A"))
            default: return byte
            }
        }
        return nil
    }
}
