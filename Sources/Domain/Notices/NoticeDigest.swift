/// The words of one e-mail that carries several notices. It adds no word of its own, so it is in their language.
package struct NoticeDigest: Equatable, Sendable {
    package let title: String?
    package let text: String

    package init(_ notices: [Message]) {
        title = notices.first?.envelope.title.map { "\($0) (+\(notices.count - 1))" }
        let bodies = notices.map {
            $0.text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        }
        // The last paragraph is shown once if all have the same, as with a signature.
        let endings = bodies.map { lines in lines.lastIndex(where: \.isEmpty).map { lines[$0...] } ?? [] }
        let ending = endings.first ?? []
        let isShared = endings.allSatisfy { $0.elementsEqual(ending) { $0.elementsEqual($1) } }
        func text(_ lines: ArraySlice<Substring.UTF8View>) -> String {
            lines.map { String(Substring($0)) }.joined(separator: "\n")
        }
        let sections = zip(notices, bodies).map { notice, lines in
            (notice.envelope.title.map { $0 + "\n" } ?? "")
                + text(lines.dropLast(isShared ? ending.count : 0))
        }
        self.text =
            sections.joined(separator: "\n\n* * *\n\n")
            + (isShared && !ending.isEmpty ? "\n" + text(ending) : "")
    }
}
