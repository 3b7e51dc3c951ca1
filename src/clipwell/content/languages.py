"""Language tags: reading one as a page writes it, and guessing one from a text."""

from clipwell.lazy import regex

# The first tag of "en-US", "en_US.UTF-8" or "de, en". The codes that name no language are not taken.
LANGUAGE_TAG = regex(r"\s*(?!(?:und|mul|zxx)\b)([a-zA-Z]{2,3}(?:[-_][a-zA-Z0-9]{2,8})*)(?![\w])")
MAX_SAMPLE_LENGTH = 5000
# Below this, a text in Latin letters is too short to tell.
MIN_CONFIDENCE = 0.5


def language_tag(value: str) -> str | None:
    """Return the well-formed tag that a `lang` attribute means, or None."""
    match = LANGUAGE_TAG.match(value)
    return match[1].replace("_", "-") if match else None


def guess_language(text: str) -> str | None:
    """Return a language tag such as "de", or None if the text does not tell."""
    # Both are slow to import.
    from babel.core import get_global  # noqa: PLC0415
    from turbohtml.detect import detect_language  # noqa: PLC0415

    match = detect_language(text[:MAX_SAMPLE_LENGTH])
    if match.language is None or (match.script == "Latin" and match.confidence < MIN_CONFIDENCE):
        return None
    # The detector's codes have three letters, and a tag must use two if there are such.
    return str(get_global("language_aliases").get(match.language, match.language)).replace("_", "-")
