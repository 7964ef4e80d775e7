"""Renders resources/wordbot.svg as the icon files of Windows and macOS."""

from PySide6.QtGui import QGuiApplication, QIcon

from wordbot.engine.bundled import RESOURCES

if __name__ == "__main__":
    application = QGuiApplication(["icons", "-platform", "offscreen"])
    icon = QIcon(str(RESOURCES / "wordbot.svg")).pixmap(256)
    for name in "wordbot.ico", "wordbot.icns":
        if not icon.save(str(RESOURCES / name)):
            raise SystemExit(f"Qt cannot write {name}")
