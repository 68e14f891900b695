"""A mail server that takes everything quickly, in a process of its own, so that it delays no measurement."""

import contextlib
import socketserver
import subprocess
import sys
import threading


class Sink(contextlib.ExitStack):
    """`taken` has each e-mail's recipient, and how many places its text names."""

    def __enter__(self):
        process = self.enter_context(
            subprocess.Popen([sys.executable, __file__], stdout=subprocess.PIPE, text=True)
        )
        self.port, self.taken = int(process.stdout.readline()), []
        reader = threading.Thread(target=lambda: self.taken.extend(line.split() for line in process.stdout))
        reader.start()
        self.callback(reader.join)
        self.callback(process.kill)
        return self


class Session(socketserver.StreamRequestHandler):
    disable_nagle_algorithm = True

    def handle(self):
        self.wfile.write(b"220 Ready\r\n")
        for line in self.rfile:
            if line.startswith(b"RCPT"):
                recipient = line.decode().split("<")[1].split(">")[0]
            elif line.startswith(b"DATA"):
                self.wfile.write(b"354 Go on\r\n")
                content = bytearray()
                while not content.endswith(b"\r\n.\r\n") and (more := self.rfile.read1(1 << 20)):
                    content += more
                sys.stdout.write(f"{recipient} {content.count(b'Where: ')}\n")
                sys.stdout.flush()
            self.wfile.write(b"250 OK\r\n")


if __name__ == "__main__":
    server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Session)
    print(server.server_address[1], flush=True)
    server.serve_forever()
