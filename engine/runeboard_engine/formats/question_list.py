"""Questions and answers as people write them down: each pair on a line or on two, perhaps numbered."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from runeboard_engine.common.typed_text import as_typed, read_text
from runeboard_engine.formats.tables.headers import roles_of

_MARKERS = {
    "label": re.compile(r"(?:[QFP]|question|frage|pregunta)(?:\s*\d+\s*[:.)]|\s*[:)])\s*|Q\.\s+|Q\d+\s+", re.I),
    "number": re.compile(
        r"\(?\d{1,4}(?:\.?\)\s*|[.°º/]-?\s+|\t(?=.*[\t?])\s*|(?:\.-?|\s*[-–—:]\s)\s*(?=[^\W\d]|[¿¡«]))"
    ),
    "bullet": re.compile(r"[•◦▪·]\s*|[-–—*]\s+"),
}
_BARE_NUMBER = re.compile(r"(\d{1,4})\s+(?=[^\W\d]|[¿¡«])")
_DOUBTFUL_NUMBER = re.compile(r"\d+(?:°\s|\s*[-–—:]\s)")
"""Also how "90° is which angle?" and "1492: who sailed?" begin."""
_EQUATION = re.compile(r"\d+\s*[-–—:]\s+[^\W\d]\s*[+=×*/]")
_ANSWER_LABEL = r"(?:answer|antwort|r[ée]ponse|respuesta|l[öo]sung|soluci[óo]n|solution)\s*\d*\s*:"
_BEFORE_AN_ANSWER = re.compile(
    rf"\s*(?:[-=]+>|[=;:→]|[-–—•](?=\s))?\s*(?:{_ANSWER_LABEL}|[AR]\d*\s*:|R[./]\s)?\s*", re.I
)
_TO_THE_LAST_MARK = re.compile(r".*[?？؟][!?]*(?:\s*[»”]|[\"“’')]+(?=\s|$))*")
_SEPARATORS = [re.compile(each, re.I) for each in (rf"\s{_ANSWER_LABEL}", r";", r"→|[-=]+>", r"=(?!.*=)")]
_WEAK_SEPARATOR = re.compile(r"\s[-–—]\s+(?!\d+\s*$)|(?<!\d)\s*:\s+")
"""Also found inside questions, so it counts only where most lines have it."""
_FULL_STOP = re.compile(r"(.*\s(\S+?)(?:\.|\s*!+)(?:\s*[»”]|[\"“’')])?)\s+(\S.*)")
_ABBREVIATION = re.compile(
    r"(?:.*\.)?.|[IVXLC]+|(?i:mrs?|ms|mme|mlle|dra?|prof|sra?|srta|ste?|sta|mt|hl|nr|no|núm|vs|ca|env|bzw|etc|ex|ej|av|apr)"
)
_ABSOLUTE_VALUE = re.compile(r"(?<!\S)\|[^|\s](?:[^|]*[^|\s])?\|")
_MOST_WORDS_AFTER_A_STOP = 5
_OPEN_ENDS = ":", "=", "…", "...", "_"
_LEAST_NUMBERED = 3
"""Fewer lines that begin with 1, 2 could be questions about 1 mile and 2 feet."""


class Question(NamedTuple):
    text: str
    answer: str = ""
    line: int = 0
    """Where it begins, from 0."""


class _Line(NamedTuple):
    number: int
    whole: str
    marker: str | None
    rest: str


def _with_own_numbers(lines: Sequence[_Line]) -> list[_Line]:
    """A doubtful number belongs to its question, unless it is 1 or counts on with another."""
    numbers = {line: int(re.findall(r"\d+", line.whole)[0]) for line in lines if line.marker == "number"}
    beside = {1, *(number + step for number in numbers.values() for step in (-1, 1))}
    own = {
        line
        for line, number in numbers.items()
        if _EQUATION.match(line.whole) or (_DOUBTFUL_NUMBER.match(line.whole) and number not in beside)
    }
    return [line._replace(marker=None, rest=line.whole) if line in own else line for line in lines]


def _lines(text: str) -> list[_Line]:
    lines = []
    for number, whole in enumerate(each.strip() for each in text.split("\n")):
        marker, found = next(((name, m) for name, each in _MARKERS.items() if (m := each.match(whole))), (None, None))
        if whole:
            lines.append(_Line(number, whole, marker, whole[found.end() :] if found else whole))
    lines = _with_own_numbers(lines)
    bare: dict[int, _Line] = {}
    for line in lines:
        if (found := _BARE_NUMBER.match(line.whole)) and int(found[1]) == len(bare) + 1:
            bare[line.number] = line._replace(marker="number", rest=line.whole[found.end() :])
    return [bare.get(line.number, line) for line in lines] if len(bare) >= _LEAST_NUMBERED else lines


def _answer(text: str) -> str:
    found = _BEFORE_AN_ANSWER.match(text)
    answer = text[found.end() if found else 0 :].strip()
    return answer[1:-1].strip() if re.fullmatch(r"\([^()]*\)", answer) else answer


def _halves(line: str, takes_weak: bool = False) -> tuple[str, str]:
    for at in (line.find("\t"), _ABSOLUTE_VALUE.sub(lambda found: "_" * len(found[0]), line).find("|")):
        if at >= 0:
            return line[:at].strip(), line[at + 1 :].strip()
    if found := _TO_THE_LAST_MARK.match(line):
        return found[0], _answer(line[found.end() :])
    for pattern in (*_SEPARATORS, *[_WEAK_SEPARATOR] * takes_weak):
        if (found := pattern.search(line)) and found.start() and (answer := _answer(line[found.end() :])):
            return line[: found.start()].strip(), answer
    return line, ""


def _at_the_stop(line: str) -> tuple[str, str] | None:
    """An order and its answer, as in "Name a fruit. Fig". What follows must not look like more of the order."""
    if not (found := _FULL_STOP.fullmatch(line)) or line.endswith(_OPEN_ENDS):
        return None
    text, last_word, answer = found[1], found[2], _answer(found[3])
    if text.endswith(".") and (
        # "The 3. planet" is how German counts.
        not answer[:1].isdigit() if last_word.isdigit() else _ABBREVIATION.fullmatch(last_word)
    ):
        return None
    most_words = 2 if answer.endswith((".", "!")) else min(_MOST_WORDS_AFTER_A_STOP, len(text.split()))
    return (text, answer) if 0 < len(answer.split()) <= most_words else None


def _alone(line: str) -> tuple[str, str]:
    """How it is read with no answer under it."""
    halves = _halves(line)
    return halves if halves[1] or halves[0] != line or _is_asked(line) else _at_the_stop(line) or halves


def _is_asked(text: str) -> bool:
    return bool(_TO_THE_LAST_MARK.match(text))


def _answers(line: _Line, above: _Line) -> bool:
    """Whether a line is the answer to the one above it, which has none."""
    if re.match(rf"{_ANSWER_LABEL}|[AR]\d*\s*:", line.whole, re.I):
        return True
    if _is_asked(line.whole) or {"\t", "|"} & set(line.whole) or (line.marker and line.marker == above.marker):
        return False
    if _alone(above.rest)[1] and _alone(line.rest)[1]:
        return False
    if above.marker or _is_asked(above.rest) or above.rest.endswith(_OPEN_ENDS):
        return True
    # "Name a fruit" is no answer to "Name a color", but "dog" is to "chien".
    words, words_above = len(line.whole.split()), len(above.rest.split())
    return not _alone(line.rest)[1] and (words <= 2 or 2 * words <= words_above)


def read_questions(text: str, written: Sequence[tuple[str, str]] = ()) -> list[Question]:
    """A line that `list_questions` made of a `written` pair is that pair, however else it could be read."""
    known, lines = dict(zip(_listed(written), written, strict=True)), _lines(text)
    unsplit = [line.rest for line in lines if line.whole not in known and not _alone(line.rest)[1]]
    weak = sum(bool(_halves(rest, takes_weak=True)[1]) for rest in unsplit)
    takes_weak = weak > 1 and 2 * weak > len(unsplit)
    questions: list[Question] = []
    unanswered: _Line | None = None
    for line in lines:
        halves = _alone(line.rest)
        pair = known.get(line.whole) or tuple(map(read_text, halves if halves[1] else _halves(line.rest, takes_weak)))
        if unanswered and line.whole not in known and _answers(line, unanswered):
            whole = questions[-1].text if not questions[-1].answer else read_text(unanswered.rest)
            questions[-1], unanswered = Question(whole, read_text(_answer(line.whole)), unanswered.number), None
        elif line.whole in known or (any(pair) and (questions or roles_of(pair) != {"text": 0, "answer": 1})):
            questions.append(Question(pair[0], pair[1], line.number))
            # An answer on the next line counts for more than a full stop.
            is_a_guess = line.whole not in known and halves != _halves(line.rest)
            unanswered = line if is_a_guess or not pair[1] else None
    return questions


def _listed(pairs: Iterable[tuple[str, str]]) -> Iterator[str]:
    for pair in pairs:
        text, answer = (" ".join(as_typed(each).splitlines()).strip() for each in pair)
        forms = (f"{text}{gap}{answer}".strip() for gap in (" ", " = "))
        yield next((each for each in forms if each and _alone(each) == (text, answer)), f"{text} | {answer}".strip())


def list_questions(pairs: Iterable[tuple[str, str]]) -> str:
    """A line for each text and its answer."""
    return "\n".join(_listed(pairs))
