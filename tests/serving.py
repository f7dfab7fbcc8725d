"""A server of our own, on a free port, with a folder for its data."""

import http.client
import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

RIGHT = "def solution(a):\n    return sum(a)\n"
WRONG = (
    "def solution(a):\n    total = 0\n    for x in set(a):\n        total += x\n    return total\n"
)
OWN = {"constraints": "a[1..6] in 1..12", "reference": RIGHT, "code": WRONG}
ENDLESS = OWN | {"code": "def solution(a):\n    while True: pass\n"}


class Server:
    def __init__(self, home, *words, cwd=None, **env):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "gridjudge", "serve", "--no-browser", "--port", "0", *words],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            cwd=cwd or home,
            env=os.environ | {"XDG_DATA_HOME": str(home / "data")} | env,
        )
        self.link = self.process.stdout.readline().strip()
        self.port, self.token = urlsplit(self.link).port, self.link.partition("token=")[2]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        assert "Traceback" not in self.process.communicate(timeout=60)[1]

    def request(self, method, path, body=None, has_cookie=True, **headers):
        if has_cookie:
            headers["Cookie"] = f"gridjudge-{self.port}={self.token}"
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        data = json.dumps(body) if isinstance(body, dict) else body
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, data, named | {"Connection": "close"})
        return connection.getresponse()

    def descendants(self):
        found, parents = [], [self.process.pid]
        for parent in parents:
            for listing in Path(f"/proc/{parent}/task").glob("*/children"):
                children = list(map(int, read_or_nothing(listing).split()))
                found += children
                parents += children
        return found


def read_or_nothing(path):
    try:
        return path.read_text()
    except OSError:
        return ""


def is_alive(pid):
    return read_or_nothing(Path(f"/proc/{pid}/stat")).rpartition(")")[2][1:2] not in ("", "Z")


def until(response, key, value=None):
    """The first update that has this."""
    for update in map(json.loads, response):
        if key in update and value in (None, update[key]):
            return update
    raise AssertionError(f"no {key} {value}")
