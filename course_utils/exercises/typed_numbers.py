"""Reads numbers as people type them. Nothing typed is ever run as code."""

import math
import re
import unicodedata

LONGEST = 100
LOOKALIKES = str.maketrans("−–—‐‑﹣⁄∕÷。、’×·", "------///.,'**")
RAISED_DIGITS = re.compile("[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
LEAD_IN = re.compile(r"^(?:[^\W\d]\w*\s*[=≈]|[=≈~]|about|roughly|大约|约)\s*")
MONEY = re.compile(r"[€$£¥₹]|euros?|eur|rupees?|欧元|卢比|元")
MULTIPLIERS = {
    "%": 0.01,
    "k": 1e3,
    "thousand": 1e3,
    "million": 1e6,
    "千": 1e3,
    "万": 1e4,
    "亿": 1e8,
}


def readings(text: str, unit: str = "") -> list[float]:
    """Each number that the text can mean: none, one, or two for the likes of "1,234"."""
    if len(text) > LONGEST:
        return []
    text = tidy(text)
    if unit:
        name = tidy(unit)
        text = text.removesuffix(name) if text.endswith(name) else text.removesuffix(name[:-1])
    text = MONEY.sub("", LEAD_IN.sub("", text)).strip()
    factor = -1.0 if text.startswith(("-", "负")) else 1.0
    text = re.sub(r"^[-+负]\s*", "", text)
    for ending, multiplier in MULTIPLIERS.items():
        if text.endswith(ending):
            text, factor = text.removesuffix(ending).strip(), factor * multiplier
            break
    return [factor * size for size in unsigned(text) if math.isfinite(factor * size)]


def tidy(text: str) -> str:
    """Turn full-width, raised and look-alike characters into plain ones."""
    text = RAISED_DIGITS.sub(r"^\g<0>", text)
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", text)  # Or 3½ would become 31/2.
    return " ".join(unicodedata.normalize("NFKC", text).translate(LOOKALIKES).lower().split())


def unsigned(text: str) -> list[float]:
    if match := re.fullmatch(r"(\d+) (\d{1,2}) ?/ ?(\d+)", text):
        whole, top, bottom = map(float, match.groups())
        return [whole + top / bottom] if bottom else []
    if match := re.fullmatch(r"(.+?) ?/ ?(-?)(.+)", text):
        sign = -1 if match[2] else 1
        return [sign * a / b for a in decimals(match[1]) for b in decimals(match[3]) if b]
    if match := re.fullmatch(r"(?:(.+?) ?e|(?:(.+?) ?[*x] ?)?10 ?(?:\^|\*\*) ?)([-+]?\d+)", text):
        power = float(f"1e{match[3]}")
        return [front * power for front in decimals(match[1] or match[2] or "1")]
    return decimals(text)


def decimals(text: str) -> list[float]:
    """A lone point is always a decimal point. A lone comma may be one too."""
    found = []
    for gap, point in ((",", "."), (" ", "."), (" ", ","), ("'", "."), (".", ",")):
        pattern = rf"[1-9]\d{{0,2}}(?:[{gap}]\d{{3}})+(?:[{point}]\d+)?"
        if re.fullmatch(pattern, text) and not re.fullmatch(r"\d+\.\d+", text):
            found.append(float(text.replace(gap, "").replace(point, ".")))
    if re.fullmatch(r"[1-9]\d?(?:,\d\d)+,\d{3}(?:\.\d+)?", text):  # India's 11,76,937
        found.append(float(text.replace(",", "")))
    if re.fullmatch(r"\d+\.?|\d*[.,]\d+", text):
        found.append(float(text.replace(",", ".")))
    return list(dict.fromkeys(found))


def written(value: float, tolerance: float, unit: str = "") -> str:
    """A number as people write it, with enough digits to lie within the tolerance."""
    exact = abs(value) < 100 and abs(round(value, 4) - value) <= min(1e-9, tolerance)
    allowed = min(tolerance, 1e-9 if exact else abs(value) / 500)
    places = next((n for n in range(20) if abs(round(value, n) - value) <= allowed), 20)
    gap = "," if abs(value) >= 10_000 or unit in ("€", "₹") else ""  # A year takes no comma.
    sign, digits = "−" if round(value, places) < 0 else "", f"{abs(value):{gap}.{places}f}"
    if unit in ("€", "₹"):
        return f"{sign}{unit}{digits}"
    return f"{sign}{digits}{unit}" if unit in ("", "%", "°") else f"{sign}{digits} {unit}"
