"""Decoding what Cloudflare takes for an e-mail address. It encodes such text, and a script decodes it in the browser."""

from turbohtml import Element, Text

LINK_PREFIX = "/cdn-cgi/l/email-protection#"
ENCODED = f"[data-cfemail], a[href*='{LINK_PREFIX}']"


def decode_addresses(root: Element) -> None:
    """Put the text in the place of each "[email protected]", and give `mailto:` links their addresses back."""
    for element in root.select(ENCODED):
        if text := _decode(element.attr("data-cfemail") or ""):
            element.replace_with(Text(text))
        elif address := _decode((element.attr("href") or "").partition(LINK_PREFIX)[2]):
            element.attrs["href"] = f"mailto:{address}"


def _decode(hexadecimal: str) -> str:
    """Return the text, or "" if it is malformed. The first byte is the key with which the others are XORed."""
    try:
        key, *encoded = bytes.fromhex(hexadecimal)
        text = bytes(byte ^ key for byte in encoded).decode()
    except ValueError:
        return ""
    return text if text.isprintable() else ""
