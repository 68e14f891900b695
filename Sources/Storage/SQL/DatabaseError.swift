/// A driver's error. `SQLStore` turns it into a `StorageFailure` while serving, and a `StoreError` while opening.
struct DatabaseError: Error, CustomStringConvertible {
    enum Kind {
        case full
        case damaged
        case unavailable
        /// A deadlock or a serialization failure: the transaction can simply run again.
        case conflict
        /// One statement was wrong; the transaction around it can go on.
        case statement
    }

    let kind: Kind
    let description: String
}

extension DatabaseError {
    var cure: String {
        switch kind {
        case .full: "Free some disk space; writes then resume by themselves."
        case .damaged:
            "The store is damaged. To restore it, stop Frontdesk, move the store and any -wal and -shm files "
                + "away, and copy a backup into its place."
        case .unavailable, .conflict, .statement:
            "Check --store, and that the database is running, is Frontdesk's own and can be written to."
        }
    }
}
