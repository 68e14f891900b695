"""A subscriber to the change stream."""

import http.client
import itertools
import json
from contextlib import suppress
from typing import NamedTuple

from support.sockets import Client, head


class Change(NamedTuple):
    id: int
    event: str
    resource_id: str


class Stream(Client):
    """Reads only when asked. `server` is a Frontdesk or a proxy."""

    def __init__(self, server, last_id=None, is_narrow=False, token=None):
        super().__init__(server, is_narrow)
        self.last_id = last_id
        fields = [f"Last-Event-ID: {last_id}"] if last_id else []
        fields += [f"Authorization: Bearer {token}"] if token else []
        self.sendall(head("GET", "/changes", *fields))
        self.response = http.client.HTTPResponse(self)
        self.response.begin()
        assert self.response.status == 200

    def __exit__(self, *_):
        self.response.close()
        self.close()

    def __iter__(self):
        for frame in self.frames():
            if "event" in frame:
                yield Change(int(self.last_id), frame["event"], json.loads(frame["data"]).get("id"))

    def frames(self):
        """Yields the fields of each frame, also of those that hold no change."""
        fields = {}
        for line in self.response:
            if line != b"\n":
                name, _, fields[name] = line.decode().rstrip("\n").partition(": ")
                continue
            frame, fields = fields, {}
            self.last_id = frame.get("id", self.last_id)
            yield frame

    def take(self, count):
        return list(itertools.islice(self, count))

    def until_cut(self):
        changes = []
        with suppress(http.client.IncompleteRead, ConnectionResetError):
            changes.extend(self)
        return changes
