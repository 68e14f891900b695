import Domain

package protocol TokenReader: ResourceReader where Item == Token {
    /// Oldest first.
    func list(_ page: PageRequest) throws -> Page<Token>
    func find(secretHash: String) throws -> Token?
}

package protocol TokenRepository: TokenReader, ResourceRepository {}
