"""The one rule for which selections teach. The crowd, the command line's store and the server all ask it."""

from clipwell.page import Selection


def teaches(selection: Selection) -> bool:
    """Whether a person has picked or corrected a selection.

    A recommendation that is saved as it came only repeats what it was made from. Learning from it gains nothing, and
    would keep somebody's pick alive after they have withdrawn it. Named fields are data to extract, and say nothing of
    what a reader would keep. Nor does a site's JSON, feed, text or PDF say anything about its pages.
    """
    return not selection.recommended and selection.fields is None and not selection.page.converted_from
