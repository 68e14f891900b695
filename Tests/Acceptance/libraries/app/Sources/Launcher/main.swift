import API
import App
import FrontdeskClient

// It is linked, to show what an app ships, and never run.
if let url = Server.url { print(Kiosk(desk: Frontdesk(url: url)).list.state) }
