import Foundation

public enum Server {
    public static let url: URL? = URL(string: "https://desk.example.com")
}
