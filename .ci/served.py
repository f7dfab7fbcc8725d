"""Starts `gridjudge serve` in this interpreter's installation, and hunts through it."""

import json
import subprocess
import sys
import urllib.request

FORM = {
    "constraints": "n in 1..9",
    "reference": "print(input())",
    "code": "print(int(input()) + 1)",
}

words = [sys.executable, "-m", "gridjudge", "serve", "--no-browser", "--port", "0"]
with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
    try:
        assert server.stdout
        link = server.stdout.readline().strip()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert b"startEditor" in direct.open(link.replace("/?", "/static/page.js?")).read()
        updates = direct.open(link.replace("/?", "/hunt?"), json.dumps(FORM).encode()).read()
        assert b"It fails on this input" in updates
        assert b"data-trace" in updates
    finally:
        server.terminate()
