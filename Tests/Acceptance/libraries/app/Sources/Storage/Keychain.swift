public final class Keychain {
    public var secrets: [String] = []

    public init() {}
}
