import FrontdeskClient
import Storage

/// A guest's phone, which remembers her bookings from one start to the next.
@MainActor public struct GuestScreen {
    public let form: GuestBookingViewModel
    public let mine: MyBookingsViewModel
    private let keychain: Keychain

    public init(guests: any GuestBooking & BookingManaging, keychain: Keychain) {
        form = GuestBookingViewModel(guests: guests)
        mine = MyBookingsViewModel(guests: guests, secrets: keychain.secrets)
        self.keychain = keychain
    }

    public func appear() async {
        await form.load()
        await mine.load()
    }

    public func book() async {
        await form.book()
        mine.add(form.bookings)
        keychain.secrets = mine.secrets
    }
}
