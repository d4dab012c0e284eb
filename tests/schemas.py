"""Hold a file to its JSON Schema. Checking the schema itself is slow, so each is checked once."""

import json
from functools import cache

from jsonschema import Draft202012Validator

from runeboard_engine import schema


@cache
def _validator(format):
    Draft202012Validator.check_schema(content := schema(format))
    return Draft202012Validator(content)


def require_schema(data, format):
    _validator(format).validate(json.loads(data))
