"""Messages in the user's language, through gettext. The catalogues are in `locale/`.

Only the command line leaves English, and it does so before it imports anything else. So a message
may be translated wherever it is written, and the Python API's values are always English.
A plain `solve` imports this, so all else is loaded when a message is first needed.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gettext import NullTranslations

_language: str | None = "en"
"""None until the user's has been looked up."""
_catalogue: "NullTranslations | None" = None
_KOREAN_ON_WINDOWS = 0x12


def follow_the_user() -> None:
    global _language
    _language = None


def current() -> str:
    """`en` or `ko`."""
    global _language
    if _language is None:
        code = _users_language().lower()
        is_korean = code.startswith("ko") and not code[2:3].isalpha()  # kok is Konkani
        _language = "ko" if is_korean or code.startswith("korean") else "en"
    return _language


def _users_language() -> str:
    for name in "GRIDJUDGE_LANG", "LC_ALL", "LC_MESSAGES", "LANG":
        if value := os.environ.get(name):
            # gettext's own list of wishes comes first, unless the locale is the plain one.
            is_plain = name == "GRIDJUDGE_LANG" or value.partition(".")[0] in ("C", "POSIX")
            return value if is_plain else os.environ.get("LANGUAGE") or value
    if sys.platform == "win32":
        import ctypes

        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return "ko" if primary == _KOREAN_ON_WINDOWS else "en"
    return "en"


def tr(message: str, /, **values: object) -> str:
    """The translated message, with any values put in."""
    if message and current() != "en":
        message = _loaded().gettext(message)
    return fill(message, **values) if values else message


def tr_as(context: str, message: str) -> str:
    """For a word that has another meaning elsewhere."""
    return message if current() == "en" else _loaded().pgettext(context, message)


def _loaded() -> "NullTranslations":
    global _catalogue
    if _catalogue is None:
        import gettext

        folder = os.path.join(os.path.dirname(os.path.dirname(__file__)), "locale")
        _catalogue = gettext.translation("gridjudge", folder, [current()], fallback=True)
    return _catalogue


def later(message: str) -> str:
    """Marks a message for the catalogue. `tr` translates it where it is shown."""
    return message


def fill(template: str, /, *numbered: object, **values: object) -> str:
    """As `str.format`, for a template that is already translated."""
    if current() == "en":
        return template.format(*numbered, **values)
    from gridjudge.core import particles

    return particles.fill(template, *numbered, **values)
