"""The page for a rival: who it is, what it is after, and when it moves."""

from collections.abc import Callable
from functools import partial
from typing import Any

from runeboard_editor.document.document import Document
from runeboard_editor.forms import fields
from runeboard_editor.forms.fields import Field
from runeboard_editor.steps.rules.flow import Sentence
from runeboard_editor.steps.rules.option_rows import in_a_sentence
from runeboard_editor.steps.rules.pages import Page
from runeboard_editor.steps.rules.sections import rival_figure
from runeboard_editor.widgets.pieces import button, label, row
from runeboard_engine import Board, Card, Space, SpaceType
from runeboard_engine.board import limits
from runeboard_engine.board.components import Component, Rival
from runeboard_engine.board.effects import Advance, EffectList, every_effect
from runeboard_engine.board.rule_options import family_of, throws_of, turn_deck_of
from runeboard_engine.edits.basic import new_id
from runeboard_engine.edits.components import Key, find, put_component, with_free_name
from runeboard_engine.edits.rival_rules import MOMENTS, Moment, pace_of, with_pace
from runeboard_engine.edits.rivals import track_of
from runeboard_engine.games.table import game_of
from runeboard_engine.games.winning import way_to_win
from runeboard_engine.language import listed, marked, tr, trn
from runeboard_engine.words.text import briefly, quoted

_MOST_NAMED = 5
_SEEKS = {"end": marked("the nearest finish"), "pawn": marked("the nearest pawn that is not safe")}
_CATCHES = {
    "nobody": marked("nothing happens"),
    "bump": marked("the pawn goes back to its start"),
    "game": marked("time is up"),
}
_WHEN_TIME_IS_UP = {
    "first": marked("Then nobody wins."),
    "together": marked("Then everyone loses."),
    "most": marked("Then players count who has the most."),
}


def _stakes(board: Board, rival: Rival) -> str:
    threats = [tr("If it reaches a finish, time is up.")] if rival.seeks == "end" else []
    if rival.catches == "game":
        threats.append(tr("If it catches a pawn, time is up."))
    if not threats:
        return tr("It hunts the pawns. They are safe on starts, finishes and safe spaces.")
    return " ".join([*threats, tr(_WHEN_TIME_IS_UP[way_to_win(board)])])


class RivalPage(Page):
    def __init__(self, document: Document, key: Key, paint: Callable[[str], None]) -> None:
        super().__init__(document, key)
        self._paint = paint
        self.rows.addRow(row(self.picture, self.wording))
        self.add_field("name", tr("Name"), fields.text)
        self.add_face(tr("Picture"), tr("On its standee, and on the board."))
        self._add_choice("seeks", tr("It heads for {value}"), {word: tr(each) for word, each in _SEEKS.items()})
        catches = {word: tr(each) for word, each in _CATCHES.items()}
        self._add_choice("catches", tr("When it catches a pawn, {value}"), catches)
        self.section(tr("When it moves"))
        for moment in MOMENTS:
            self._add_pace(moment)
        self.movers = label("", "muted")
        self.rows.addRow(self.movers)
        self.new_space = button(tr("Add a space that moves it"), self._add_space)
        self.new_card = button(tr("Add a card that moves it"), self._add_card)
        self.rows.addRow(Sentence({"space": self.new_space, "card": self.new_card}))

    def _add_choice(self, name: str, wording: str, titles: dict[Any, str]) -> None:
        commit = self.committer(title := wording.replace("{value}", "…"), partial(self.write, name))
        field = fields.choice(titles, commit, shows_colors=False)
        self.add(name, "", in_a_sentence(field, title, lambda: wording), partial(self.value, name))

    def _pace_in_words(self, moment: Moment) -> str:
        steps = self._pace(moment)
        if moment == "after_turn":
            return trn(
                "After each turn, it takes {value} step",
                "After each turn, it takes {value} steps",
                steps,
                value="{value}",
            )
        return trn(
            "After each round, it takes {value} step",
            "After each round, it takes {value} steps",
            steps,
            value="{value}",
        )

    def _pace(self, moment: Moment) -> int:
        return pace_of(self.document.board, self.key[1], moment)

    def _add_pace(self, moment: Moment) -> None:
        wording = partial(self._pace_in_words, moment)
        title = wording().replace("{value}", "…")
        commit = self.committer(title, lambda board, steps: with_pace(board, self.key[1], moment, steps))
        field: Field = in_a_sentence(fields.whole(commit, 0, limits.WALK), title, wording)
        self.add(moment, "", field, partial(self._pace, moment))

    def _add_space(self) -> None:
        self.document.commit_draft()
        rival = self.record()
        own = SpaceType(
            id="new", name=rival.title, effects=(Advance(rival=rival.id),), icon=rival.icon, picture=rival.picture
        )
        own = with_free_name(self.document.board, own, new_id())
        if self.document.edit(
            tr("Add {name}", name=quoted(briefly(own.title))), lambda board: put_component(board, own)
        ):
            self._paint(own.id)

    def _add_card(self) -> None:
        """In a hand it is forced, or nobody would play it."""
        self.document.commit_draft()
        rules, rival = self.document.board.rules, self.record()
        deck = find(self.document.board, ("decks", turn_deck_of(rules) or ""))
        card = Card(text=rival.title, effects=(Advance(rival=rival.id),), forced=family_of(rules).hand > 0)
        card = card.replace(icon=rival.icon, picture=rival.picture)
        if self.document.edit(
            tr("Add cards"), lambda board: put_component(board, deck.replace(cards=[*deck.cards, card]))
        ):
            self.document.remarked.emit(tr("The card is now in the deck {deck}.", deck=quoted(briefly(deck.title))))

    def _is_moved_by(self, *lists: EffectList) -> bool:
        effects = (effect for each in lists for effect in every_effect(each))
        return any(isinstance(effect, Advance) and effect.rival == self.key[1] for effect in effects)

    def _movers_in_words(self, board: Board) -> str:
        family = family_of(board.rules)
        movers: list[Component] = [own for own in board.types if self._is_moved_by(own.effects)]
        movers += [deck for deck in board.decks if self._is_moved_by(*map(deck.effects_of, deck.cards))]
        names = [quoted(briefly(each.title)) for each in movers[:_MOST_NAMED]]
        remarks = [tr("It is moved by the rules of {others}.", others=listed(names))] if names else []
        if self._is_moved_by(*(throw.effects for throw in throws_of(board.rules))):
            remarks.append(tr("A special throw moves it."))
        if remarks or self._is_moved_by(family.after_turn, family.after_round):
            return " ".join(remarks)
        return tr("Nothing moves it yet.")

    def spaces(self) -> list[Space]:
        board = self.document.board
        return [board.space(id) for id in track_of(board, self.record()).spaces]

    def refresh(self) -> None:
        super().refresh()
        board = self.document.board
        self.preview(rival_figure(board, self.record()), _stakes(board, self.record()))
        self.movers.setText(movers := self._movers_in_words(board))
        self.movers.setVisible(bool(movers))
        for moment in MOMENTS:
            self.set_shown(moment, game_of(board).takes_own_rules)
        self.new_space.setEnabled(game_of(board).takes_own_rules)
        self.new_card.setVisible(turn_deck_of(board.rules) is not None)
