"""Runs JavaScript in Node.js."""

import json
import os
import shutil
import subprocess

import pytest


def call_in_node(script: str, function: str, *arguments):
    """Run a script, and then call a function. Its arguments and its result pass as JSON."""
    if not (node := shutil.which("node")):
        (pytest.fail if os.environ.get("RUNEBOARD_REQUIRE_BROWSER") else pytest.skip)("Node.js is not on PATH.")
    given = f"JSON.parse({json.dumps(json.dumps(arguments))})"
    program = f"{script}\nprocess.stdout.write(JSON.stringify(({function})(...{given})));"
    result = subprocess.run([node], input=program, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stderr[-2000:]
    return json.loads(result.stdout)
