"""What happens to an error: bad input is shown, and a bug is logged as well. The app goes on."""

import contextlib
import logging
import sys
from collections.abc import Iterator
from logging.handlers import RotatingFileHandler

from wordbot.engine.errors import InputError
from wordbot.storage import folders
from wordbot.ui.events import Notice, events, notify

LOG_NAME = "wordbot.log"
_LOG_BYTES = 1_000_000

log = logging.getLogger("wordbot")


def sentence(error: InputError) -> str:
    text = str(error)
    return text if error.source else text[:1].upper() + text[1:]


def report(error: BaseException) -> None:
    """The default handler for errors from workers and slots."""
    if isinstance(error, InputError):
        notify(sentence(error), error=True)
    else:
        details = folders.data() / LOG_NAME
        log.error(
            "Something went wrong: %r. The details are in %s.", error, details, exc_info=error
        )


@contextlib.contextmanager
def shown() -> Iterator[None]:
    """End the block with a message if it meets bad input."""
    try:
        yield
    except InputError as error:
        report(error)


class NoticeHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        events.notice.emit(Notice(record.getMessage(), error=True, lasting=True))


def install() -> None:
    """Send warnings and uncaught errors to the window and the log file."""
    for handler in log.handlers:
        handler.close()
    log.handlers = [NoticeHandler()]
    sys.excepthook = lambda _kind, error, _traceback: report(error)
    with contextlib.suppress(OSError):  # with a read-only folder the notice must do
        folders.data().mkdir(parents=True, exist_ok=True)
        file = RotatingFileHandler(folders.data() / LOG_NAME, "a", _LOG_BYTES, 1, "utf-8")
        file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        log.addHandler(file)
