"""The fields in which a designer says what tuning should reach."""

from fractions import Fraction

from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from runeboard_editor.steps.test.pieces import chooser
from runeboard_editor.widgets.number_boxes import NumberBox
from runeboard_editor.widgets.pieces import label
from runeboard_engine import Simulation
from runeboard_engine.balance.generation.measure import Figures
from runeboard_engine.balance.generation.tuning import USUAL_LEAD
from runeboard_engine.language import marked, tr, trn

_USUAL_WINS = 75
_WAYS_TO_PLAY = {"expert": marked("plays well"), "random": marked("plays at random")}


class _Aims(QWidget):
    def __init__(self, played: Simulation) -> None:
        super().__init__()
        self._played, self._form = played, QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self.minutes = NumberBox(minimum=0.1, maximum=1000, value=round(played.minutes(played.mean_turns or 0), 1))
        self.minutes.setAccessibleName(
            trn("Minutes for {count} player", "Minutes for {count} players", len(played.seats))
        )

    def _add(self, box: QWidget) -> None:
        self._form.addRow(box.accessibleName(), box)

    @property
    def _turns(self) -> float:
        return self.minutes.value() / self._played.minutes(1)


class RaceAims(_Aims):
    def __init__(self, played: Simulation) -> None:
        super().__init__(played)
        self.column = tr("Advantage")
        self.lead = NumberBox(minimum=1, maximum=100, value=USUAL_LEAD * 100)
        self.lead.setAccessibleName(tr("Largest advantage, in %"))
        self._add(self.minutes)
        self._add(self.lead)
        told = tr("An advantage is how many more games in 100 somebody wins than would be even.")
        self._form.addRow(label(told, "muted"))

    def chosen(self) -> dict[str, object]:
        return {"turns": self._turns, "lead": self.lead.value() / 100}

    def share_in(self, figures: Figures) -> float:
        return figures.lead


class TeamAims(_Aims):
    def __init__(self, played: Simulation) -> None:
        super().__init__(played)
        self.column = tr("Games won")
        self.wins = NumberBox(minimum=1, maximum=99, value=_USUAL_WINS)
        self.wins.setAccessibleName(tr("Games that the team wins, in %"))
        self.in_words, self.bot = label("", "muted"), chooser(tr("When the team"), _WAYS_TO_PLAY)
        self.has_length = QCheckBox(self.minutes.accessibleName())
        self.has_length.setToolTip(tr("Otherwise the length may change a little."))
        self._add(self.wins)
        self._form.addRow("", self.in_words)
        self._add(self.bot)
        self._form.addRow(self.has_length, self.minutes)
        self.minutes.setEnabled(False)
        self.has_length.toggled.connect(self.minutes.setEnabled)
        self.wins.valueChanged.connect(self._say_in_words)
        self._say_in_words()

    def _say_in_words(self) -> None:
        share = self.wins.value() / 100
        odds = Fraction(share).limit_denominator(10 if 0.1 <= share <= 0.9 else 100)
        self.in_words.setText(
            trn(
                "About {count} game in {games}.",
                "About {count} games in {games}.",
                odds.numerator,
                games=odds.denominator,
            )
        )

    def chosen(self) -> dict[str, object]:
        turns = self._turns if self.has_length.isChecked() else None
        return {"turns": turns, "win_rate": self.wins.value() / 100, "bot": self.bot.currentData()}

    def share_in(self, figures: Figures) -> float:
        return figures.win_rate or 0
