import CFrontdeskCurl
import FrontdeskWaiting
import Synchronization

/// The connections to one mail server, which all channels that lead there share.
///
/// Each has a queue of its own. libcurl blocks while it waits for the answer to a message, even in its
/// interface for many transfers, so on `HTTPClient`'s thread one slow mail server would stop every channel.
package final class MailServer: Sendable {
    /// Microsoft 365 allows no more.
    package static let connectionLimit: Int = 3

    /// Some systems install a libcurl that lacks SMTP.
    package static var isSupported: Bool { frontdesk_has_protocol("smtp") }

    private let turns: AsyncSemaphore = AsyncSemaphore(permits: connectionLimit)
    /// The one that was used last is used next, so that light traffic keeps to one.
    private let idle: Mutex<[SMTPConnection]> = Mutex([])
    private let certificateFile: String?

    /// - Parameter certificateFile: Trusted authorities, in place of the system's bundle.
    package init(certificateFile: String?) { self.certificateFile = certificateFile }

    /// The time starts once it has a connection, since the wait for one is not the server's fault.
    func send(_ mail: Mail, as account: MailAccount, within timeout: Duration) async
        -> SMTPTranscript
    {
        await turns.withPermit {
            let connection =
                idle.withLock { $0.popLast() } ?? SMTPConnection(certificateFile: certificateFile)
            defer { idle.withLock { $0.append(connection) } }
            return await connection.send(mail, as: account, by: .now + timeout)
        }
    }
}
