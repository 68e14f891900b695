import Domain

/// A name here is a key's `qualifiedName`.
package protocol IdempotencyReader {
    func find(named name: String) throws -> IdempotencyRecord?
    /// In order of name.
    func list(after name: String, limit: Int) throws -> [IdempotencyRecord]
    func created(in span: Range<Instant>, limit: Int) throws -> [IdempotencyRecord]
}

package protocol IdempotencyRepository: IdempotencyReader {
    func save(_ record: IdempotencyRecord) throws
    func delete(named name: String) throws
}
