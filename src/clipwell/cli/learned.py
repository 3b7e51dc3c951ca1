"""clipwell learned, and clipwell forget"""

import click

from clipwell.cli.messages import print_note, print_result
from clipwell.dom.sites import NO_SITE, site_of
from clipwell.errors import InputError
from clipwell.home import home
from clipwell.page import Selection
from clipwell.pipeline.messages import format_count
from clipwell.recommend.store import ClipStore


@click.command()
@click.argument("site", required=False)
def learned(site: str | None) -> None:
    """List the sites that were learned, or the clips of one SITE."""
    store = ClipStore(home())
    if site:
        _print_clips(store, _resolve_site(store, site))
    else:
        _print_sites(store)


@click.command()
@click.argument("sites", metavar="SITE...", nargs=-1)
@click.option("--all", "all_sites", is_flag=True, help="Forget every site.")
def forget(sites: tuple[str, ...], all_sites: bool) -> None:
    """Forget what was learned of sites.

    SITE is a name from 'clipwell learned', or the URL of any of its pages.
    """
    if bool(sites) == all_sites:
        raise click.UsageError("give either a SITE or --all")
    store = ClipStore(home())
    # All names are resolved first, so that a wrong one forgets nothing.
    resolved_sites = store.sites() if all_sites else [_resolve_site(store, name) for name in sites]
    for site in dict.fromkeys(resolved_sites):
        clip_count = len(store.files(site))
        store.forget(site)
        print_note(f"Forgot {format_count(clip_count, 'clip')} of {site}.")


def _print_sites(store: ClipStore) -> None:
    sites = store.sites()
    for site in sites:
        print_result(f"{site}\t{format_count(len(store.files(site)), 'clip')}")
    if not sites:
        print_note("Nothing is learned yet. To teach a site: clipwell clip URL --keep SEL --learn")


def _print_clips(store: ClipStore, site: str) -> None:
    for path in store.files(site):
        page = Selection.load(path).page
        print_result(f"{page.time:%Y-%m-%d}\t{page.address or page.title}\t{path}")


def _resolve_site(store: ClipStore, name: str) -> str:
    """Return the learned site that is meant by its name, by a host or by the URL of a page."""
    sites = store.sites()
    if name in sites:
        return name
    site = site_of(name if "://" in name else f"//{name}")
    if site not in sites or site == NO_SITE:
        raise InputError(f"nothing is learned for {name}; 'clipwell learned' lists the sites")
    return site
