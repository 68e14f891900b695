#if os(Linux)
    import CFrontdeskSystem
    import Dispatch
    import Glibc

    /// One Dispatch source, on an epoll descriptor, for all of a loop's sockets. Dispatch hops between
    /// threads to deliver an event, which costs more than a request does; here one hop serves many.
    final class EpollPoller: Poller {
        /// After this many events the queue gets a turn, so that finished writes are answered.
        private static let eventsPerTurn = 128

        private let descriptor: Int32
        private var source: (any DispatchSourceRead)?

        init?() {
            descriptor = epoll_create1(Int32(EPOLL_CLOEXEC))
            guard descriptor >= 0 else { return nil }
        }

        func start(
            on queue: DispatchQueue, report: @escaping (Int32, Readiness) -> Void,
            didReport: @escaping () -> Void
        ) {
            let source = DispatchSource.makeReadSource(fileDescriptor: descriptor, queue: queue)
            var events = [epoll_event](repeating: epoll_event(), count: Self.eventsPerTurn)
            source.setEventHandler { [descriptor] in
                var room = Self.eventsPerTurn
                while room > 0, case let count = Int(epoll_wait(descriptor, &events, Int32(room), 0)),
                    count > 0
                {
                    for index in 0..<count {
                        report(events[index].data.fd, Self.readiness(events[index].events))
                    }
                    didReport()
                    room -= count
                }
            }
            source.setCancelHandler { [descriptor] in Glibc.close(descriptor) }
            source.activate()
            self.source = source
        }

        func add(_ socket: Socket) { control(EPOLL_CTL_ADD, socket, .readable) }

        func watch(_ socket: Socket, for interest: Readiness) { control(EPOLL_CTL_MOD, socket, interest) }

        func close(_ socket: Socket) {
            // Closing is not enough while a child process, between its fork and its exec, shares the socket.
            control(EPOLL_CTL_DEL, socket, [])
            socket.release()
        }

        func stop() { source?.cancel() }

        /// A socket that the kernel has no memory to watch stays silent, and so times out.
        private func control(_ operation: Int32, _ socket: Socket, _ interest: Readiness) {
            var event = epoll_event()
            event.data.fd = socket.descriptor
            if interest.contains(.readable) { event.events |= EPOLLIN.rawValue }
            if interest.contains(.writable) { event.events |= EPOLLOUT.rawValue }
            epoll_ctl(descriptor, operation, socket.descriptor, &event)
        }

        private static func readiness(_ events: UInt32) -> Readiness {
            var readiness: Readiness = []
            if events & EPOLLIN.rawValue != 0 { readiness.insert(.readable) }
            if events & EPOLLOUT.rawValue != 0 { readiness.insert(.writable) }
            if events & (EPOLLERR.rawValue | EPOLLHUP.rawValue) != 0 { readiness.insert(.broken) }
            return readiness
        }
    }
#endif
