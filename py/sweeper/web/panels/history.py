"""The list of unfinished games."""

from sweeper.web import device, dialogs, dom
from sweeper.web.page import Page


class HistoryPanel:
    def __init__(self, page: Page) -> None:
        self._page = page
        dom.listen(dom.by_id("unfinished-games"), "click", self._resume)

    def open(self) -> None:
        _, current_id = self._page.last_place()
        rows = [
            _row(match_id, head.title, "Resume", head.date)
            for match_id, head in self._page.saves.unfinished().items()
            if match_id != current_id
        ]
        dom.by_id("unfinished-games").replaceChildren(*rows)
        dialogs.show("history")

    def _resume(self, event: dom.Event) -> None:
        if button := dom.closest(event.target, "button"):
            dialogs.close_all()
            self._page.resume(button.value)


def _row(match_id: str, title: str, summary: str, date: int) -> dom.Element:
    row = dom.from_template("game-row-template")
    row.querySelector("button").value = match_id
    row.querySelector(".title").textContent = title
    row.querySelector(".summary").textContent = summary
    row.querySelector(".date").textContent = device.format_date(date)
    return row
