"""Takes one tour with curl, Python's http.client and Node's fetch, directly and behind nginx.

Each client keeps its habits: curl labels a body as a form, fetch as text, and http.client not at all.
"""

import http.client
import io
import json
import subprocess
from contextlib import closing, contextmanager

from support.harness import SUPPORT, Frontdesk, Reply, run
from support.nginx import Nginx, proxy_to

TEXT = 'Grüße 👋 & 100% "done"\n+ a second line'
TOKEN = "tour-token"


@contextmanager
def curl(origin):
    def send(method, path, body, headers):
        command = ["curl", "-sS", "--include", "--max-time", "30", "-X", method, origin + path]
        command += [f"-H{name}: {value}" for name, value in headers.items()]
        command += ["-d", body] if body else []
        output = io.BytesIO(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        status = int(output.readline().split()[1])
        return Reply(status, http.client.parse_headers(output), output.read())

    yield send


@contextmanager
def python(origin):
    def send(method, path, body, headers):
        connection.request(method, path, body and body.encode(), headers)
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())

    with closing(http.client.HTTPConnection(origin.removeprefix("http://"), timeout=30)) as connection:
        yield send


@contextmanager
def fetch(origin):
    def send(method, path, body, headers):
        request = {"url": origin + path, "method": method, "body": body, "headers": headers}
        print(json.dumps(request), file=node.stdin, flush=True)
        reply = json.loads(node.stdout.readline())
        fields = http.client.HTTPMessage()
        for name, value in reply["headers"].items():
            fields[name] = value
        return Reply(reply["status"], fields, reply["body"].encode())

    command = ["node", SUPPORT / "fetch_client.mjs"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:
        yield send


class Visitor:
    def __init__(self, origin, send):
        self.origin, self.send = origin, send

    def expect(self, status, method, path, body=None, headers=None):
        text = None if body is None else json.dumps(body, ensure_ascii=False)
        reply = self.send(method, path, text, {"Authorization": f"Bearer {TOKEN}"} | (headers or {}))
        assert reply.status == status, (method, path, reply)
        return reply

    def create(self, path, body, headers=None):
        """Returns the new resource's path, having checked that its `url` leads back the way we came."""
        reply = self.expect(201, "POST", path, body, headers)
        assert reply.json["url"] == self.origin + reply.headers["Location"], reply
        return reply.headers["Location"]


def be_refused(visitor):
    reply = visitor.expect(401, "POST", "/todos", {"title": "No"}, {"Authorization": "Bearer wrong"})
    assert reply.headers["Content-Type"] == "application/problem+json"
    errors = visitor.expect(422, "POST", "/todos", {"titel": "Typo"}).json["errors"]
    assert {error["code"] for error in errors} == {"unknown_field", "required"}


def send_a_message(visitor):
    draft = {"text": TEXT, "state": "draft"}
    path = visitor.create("/messages", draft, {"Content-Type": "application/json"})
    assert visitor.expect(200, "POST", f"{path}/send").json["state"] == "sent"
    assert [message["text"] for message in visitor.expect(200, "GET", "/messages").json] == [TEXT]


def keep_todos(visitor):
    path = visitor.create("/todos", {"title": "Buy milk", "description": TEXT, "dueDate": "2031-03-09"})
    tag = visitor.expect(200, "GET", path).headers["ETag"]
    assert visitor.expect(304, "GET", path, headers={"If-None-Match": tag}).body == b""
    todo = visitor.expect(200, "PATCH", path, {"completed": True}, {"If-Match": tag}).json
    assert (todo["completed"], todo["description"]) == (True, TEXT)
    visitor.expect(412, "DELETE", path, headers={"If-Match": tag})

    once = {"Idempotency-Key": "bread"}
    assert len({visitor.create("/todos", {"title": "Buy bread"}, once) for _ in range(2)}) == 1
    link = visitor.expect(200, "GET", "/todos?limit=1").headers["Link"]
    rest = visitor.expect(200, "GET", link[1 : link.index(">")]).json
    assert [todo["title"] for todo in rest] == ["Buy bread"]

    visitor.expect(204, "DELETE", path)
    visitor.expect(404, "GET", path)


def book_the_next_event(visitor):
    visitor.create("/events", {"title": "Past", "startDate": "2001-03-04T09:30:00Z", "capacity": 5})
    path = visitor.create("/events", {"title": "Yoga", "startDate": "2131-03-04T09:30:00Z", "capacity": 1})
    found = visitor.expect(200, "GET", "/events/next-available?from=2131-03-04T10:30:00+01:00")
    assert found.json["title"] == "Yoga"
    assert visitor.create("/events/next-available/participants", {"name": "Zoë"}).startswith(path)
    assert visitor.expect(409, "POST", f"{path}/participants", {"name": "Ada"}).json["reason"] == "full"
    assert visitor.expect(404, "GET", "/events/next-available").json["code"] == "no_available_event"


def tour(client, origin):
    with client(origin) as send:
        for stop in (be_refused, send_a_message, keep_todos, book_the_next_event):
            stop(Visitor(origin, send))


def checks_of(client):
    def directly():
        with Frontdesk("--token", TOKEN) as desk:
            tour(client, desk.url)

    def behind_nginx():
        with Frontdesk("--token", TOKEN) as desk, Nginx(proxy_to(f"127.0.0.1:{desk.port}")) as proxy:
            tour(client, proxy.url)

    for check in (directly, behind_nginx):
        check.__name__ = f"{client.__name__}_{check.__name__}"
        yield check


if __name__ == "__main__":
    run(*checks_of(curl), *checks_of(python), *checks_of(fetch))
