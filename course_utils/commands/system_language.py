"""Which of the course's languages this computer speaks."""

import ctypes
import os
import re
import subprocess
import sys

WINDOWS_CHINESE = 0x04  # the low ten bits of every Chinese language identifier


def system_language() -> str:
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), "C")
    if setting.split(".")[0] in ("C", "POSIX", "UTF-8"):
        setting = desktop_language()
    return "zh" if setting.lower().startswith("zh") else "en"


def desktop_language() -> str:
    """Windows and macOS keep the user's language outside the environment."""
    if sys.platform == "win32":
        identifier = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return "zh" if identifier & 0x3FF == WINDOWS_CHINESE else "en"
    if sys.platform == "darwin":
        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        listed = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
        return next(iter(re.findall(r"\w+", listed)), "en")
    return "en"
