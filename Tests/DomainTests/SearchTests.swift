import Domain
import Foundation
import TestSupport
import Testing

struct SearchTests {
    @Test(arguments: SearchExample.all) func eachWordMustStartAWord(example: SearchExample) {
        #expect(Search(text: example.query).matches([example.text], tags: []) == example.isFound)
    }

    @Test(arguments: [("HOME office", true), ("home", false), ("home office 2", false)])
    func aTagMatchesOnlyAsAWhole(tag: String, isFound: Bool) {
        #expect(Search(tags: [tag]).matches(["Home Office"], tags: ["Home Office"]) == isFound)
    }

    @Test func wordsOfDifferentFieldsAreNotJoined() {
        #expect(!Search(text: "annesophie").matches(["Anne-", "-Sophie"], tags: []))
    }

    @Test func everyLetterFoldsAlikeComposedAndDecomposed() {
        let letters = (UInt32(0xC0)...0xFFFF).compactMap(Unicode.Scalar.init).filter(
            \.properties.isAlphabetic)
        let differing = letters.filter { letter in
            let composed = "x\(letter)".precomposedStringWithCanonicalMapping
            let decomposed = composed.decomposedStringWithCanonicalMapping
            guard !composed.utf8.elementsEqual(decomposed.utf8) else { return false }
            return !SearchEntry([composed], tags: []).text.utf8
                .elementsEqual(SearchEntry([decomposed], tags: []).text.utf8)
        }
        #expect(differing.isEmpty)
    }

    @Test func anEntryGrowsNoFasterThanItsText() {
        let chain = (0..<2000).map(String.init).joined(separator: "-")
        #expect(SearchEntry([chain], tags: []).text.utf8.count < 8 * chain.utf8.count)
    }

    /// Stores hold these, so another spelling needs a migration.
    @Test func anEntryHasEachWordOnce() {
        let entry = SearchEntry(["Yoga with Ann O'Neill, room 101", "yoga für Anna"], tags: ["Ab"])
        #expect(entry.text == " #6162; 101AnnaFuerFurNeillOneillRoomWithYoga")
    }
}
