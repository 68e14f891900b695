#if Postgres
    import Dispatch

    #if canImport(Glibc)
        import Glibc
    #else
        import Darwin
    #endif

    extension PostgresDatabase {
        static let channel: String = "frontdesk_changes"

        /// Fires `signals` for the commits of every replica, until they are closed. It fires all of them after
        /// reconnecting and after a few silent seconds, so that a lost notification costs only delay.
        func relayNotifications(to signals: StoreSignals) {
            DispatchQueue(label: "frontdesk.listener").async {
                while !signals.changes.isClosed {
                    do { try self.listen(for: signals) } catch { sleep(1) }
                    signals.fireAll()
                }
            }
        }

        /// Returns once the server is no longer the primary. That is how a replica that only reads learns of a failover.
        private func listen(for signals: StoreSignals) throws {
            let session = try PostgresSession(url: url, needsPrimary: true, timeLimit: .seconds(10))
            try session.run(script: "LISTEN \(Self.channel)")
            generation.add(1, ordering: .relaxed)
            signals.fireAll()
            while !signals.changes.isClosed {
                let payloads = session.notifications(waitingAtMost: .seconds(3))
                for payload in payloads { CommitNotification(payload: payload).fire(signals) }
                guard payloads.isEmpty else { continue }
                guard try session.run(script: "SHOW transaction_read_only") == "off" else { return }
                signals.fireAll()
            }
        }
    }
#endif
