import Service
import Telemetry

/// What the options set.
struct Settings {
    var service = Configuration()
    var logLevel = Log.Level.info
    var logFormat = Log.Format.text
    var allowsAnyone = false
    var namesStore = false

    /// Refuses options that contradict each other or would do nothing, and an open door by accident.
    func checkForServing() throws(UsageError) {
        if service.isSandbox {
            guard !namesStore || service.store == .memory else {
                throw UsageError(
                    "--sandbox lets anyone erase everything, so it uses only the memory store. Leave out --store."
                )
            }
            guard service.webhookURL == nil, service.geocoder == nil else {
                throw UsageError(
                    "--sandbox calls nobody: it has a sender and a geocoder of its own. Leave out --webhook-url and --geocoder."
                )
            }
        }
        guard service.token == nil || !allowsAnyone else {
            throw UsageError("give a token (--token or FRONTDESK_TOKEN) or --no-auth, not both.")
        }
        guard service.isLoopback || service.token != nil || allowsAnyone else {
            throw UsageError(
                "other machines can reach \(service.urlHost). Set a token with --token or FRONTDESK_TOKEN, or let anyone in with --no-auth."
            )
        }
        guard
            service.webhookURL != nil || (service.webhookSecret == nil && service.webhookFormat == .standard)
        else {
            throw UsageError("--webhook-secret and --webhook-format need --webhook-url.")
        }
        guard service.webhookSecret == nil || service.webhookFormat == .standard else {
            throw UsageError("only --webhook-format standard is signed. Leave out --webhook-secret.")
        }
        guard service.geocoderURL == nil || service.geocoder != nil else {
            throw UsageError("--geocoder-url needs --geocoder nominatim or --geocoder photon.")
        }
    }
}
