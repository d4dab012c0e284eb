"""What a language does by rule: which plural a count takes, and how a preposition joins a name."""

import re
from collections.abc import Callable
from functools import cache

from runeboard_engine.language.speech import ENGLISH

JOINT = "\ufdd0"
"""Stands before each name until `contracted` has seen it, so that the pronoun in "de le faire" is left alone."""
_CONTRACTIONS = {
    "es": {rf"\b([Dd])e {JOINT}el ": r"\1el ", rf"\b([Aa]) {JOINT}el ": r"\1l "},
    "fr": {
        rf"\b([Dd])e {JOINT}le ": r"\1u ",
        rf"\b([Dd])e {JOINT}les ": r"\1es ",
        rf"\bà {JOINT}le ": "au ",
        rf"\bà {JOINT}les ": "aux ",
        rf"\bÀ {JOINT}le ": "Au ",
        rf"\bÀ {JOINT}les ": "Aux ",
        rf"\b([Dd]|[Qq]u)e {JOINT}(?=(?i:[aeiouàâéèêîô]))": r"\1’",
    },
}
_ARTICLES = {"es": ("el ",), "fr": ("le ", "les ")}


def contracted(text: str, language: str) -> str:
    for pattern, joined in _CONTRACTIONS.get(language, {}).items():
        text = re.sub(pattern, joined, text)
    return text.replace(JOINT, "")


def would_contract(name: str, language: str) -> bool:
    return name.startswith(_ARTICLES.get(language, ()))


@cache
def plural_rule(language: str) -> Callable[[object], str]:
    """Gives a count's form, such as "one" or "few", by CLDR. English does not wait for Babel."""
    if language == ENGLISH:
        return lambda count: "one" if count == 1 else "other"
    from babel import Locale

    rule: Callable[..., str] = Locale(language).plural_form
    return rule
