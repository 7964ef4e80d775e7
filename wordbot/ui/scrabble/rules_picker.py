"""The drop-down of rule sets, which also opens a user's rule file."""

from collections.abc import Callable

from wordbot.engine.scrabble.rules import BUILT_IN, Rules, built_in
from wordbot.storage import rule_sets
from wordbot.ui import file_dialogs, widgets

CURRENT = "current"
FROM_FILE = "file"


class RulesPicker(widgets.Choice):
    """It always shows the board's rules: a choice takes effect only through `show_rules`."""

    def __init__(self, on_choose: Callable[[Rules], object]) -> None:
        super().__init__("Rule set", {}, self._chosen)
        self.setMaximumWidth(210)
        self._on_choose = on_choose
        self._rules: Rules | None = None
        self._key = ""

    def show_rules(self, rules: Rules) -> None:
        if rules != self._rules:
            labels = {name: built_in(name).name for name in BUILT_IN}
            self._rules = rules
            self._key = next((name for name in BUILT_IN if built_in(name) == rules), CURRENT)
            if self._key == CURRENT:
                labels[CURRENT] = rules.name + " (edited)" * (rules.name in labels.values())
            self.offer({**labels, FROM_FILE: "From a File…"})
            self.select(self._key)

    def _chosen(self, key: str) -> None:
        self.select(self._key)
        if key == FROM_FILE:
            file_dialogs.ask_to_open(
                self.window(),
                "Open a Rule File",
                "Rule files (*.txt)",
                lambda path: self._on_choose(rule_sets.load(path)),
            )
        elif key != CURRENT:
            self._on_choose(built_in(key))
