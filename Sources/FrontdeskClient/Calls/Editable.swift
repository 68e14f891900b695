import Foundation
import FrontdeskJSON

/// The fields of a resource that a client may set.
protocol Editable: Equatable, Sendable {
    var fields: [JSON.Member] { get }
}

extension Editable {
    /// The merge patch that does what `edit` does.
    func patch(for edit: (inout Self) -> Void) -> [JSON.Member] {
        var edited = self
        edit(&edited)
        // As bytes, since Swift takes an accent that is written apart for the same text.
        return zip(edited.fields, fields).filter {
            JSONWriter.bytes($0.value.write) != JSONWriter.bytes($1.value.write)
        }.map { JSON.Member($0.name, $0.value.removingMembers(onlyIn: $1.value)) }
    }
}

extension JSON {
    /// In a merge patch, a member that has gone from an object must be named, with `null`.
    fileprivate func removingMembers(onlyIn old: JSON) -> JSON {
        guard let members, let oldMembers = old.members else { return self }
        return .object(members + oldMembers.filter { self[$0.name] == nil }.map { Member($0.name, .null) })
    }
}

protocol EditableResource: ReplyValue {
    associatedtype Details: Editable

    var path: String { get }
    var details: Details { get }
}

extension Frontdesk {
    /// Lists and changes carry no `ETag`, so a conditional write reads one first.
    func patch<Resource: EditableResource>(
        _ resource: Resource, ifUnchanged: Bool, query: [JSON.Member] = [],
        _ edit: (inout Resource.Details) -> Void
    ) async throws -> Resource {
        var call = Call(.patch, resource.path, query: query, body: resource.details.patch(for: edit))
        if ifUnchanged {
            let current = try await reply(to: Call(.get, resource.path))
            guard try (current.value() as Resource).details == resource.details else {
                throw Problem(
                    status: 412, code: .preconditionFailed,
                    detail: "It has been edited since it was read. Read it again.")
            }
            guard let tag = current.head.value(forHTTPHeaderField: "ETag") else {
                throw Problem(unexpected: "It has no ETag.", status: 200)
            }
            call.headers["If-Match"] = tag
        }
        return try await value(call)
    }
}
