"""clipwell learned, and clipwell forget"""

import click

from clipwell.cli.messages import count, printable, say
from clipwell.errors import InputError
from clipwell.home import home
from clipwell.page import Selection
from clipwell.recommend.sites import NO_SITE, site_of
from clipwell.recommend.store import ClipStore


@click.command()
@click.argument("site", required=False)
def learned(site: str | None) -> None:
    """List the sites that were learned, or the clips of one SITE."""
    store = ClipStore(home())
    if site:
        for path in store.files(_known(site)):
            page = Selection.load(path).page
            click.echo(printable(f"{page.time:%Y-%m-%d}\t{page.address or page.title}\t{path}"))
        return
    for name in store.sites():
        click.echo(printable(f"{name}\t{count(len(store.files(name)), 'clip')}"))
    if not store.sites():
        say("Nothing is learned yet. To teach a site: clipwell clip URL --keep SEL --learn")


@click.command()
@click.argument("sites", metavar="SITE...", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Forget every site.")
def forget(sites: tuple[str, ...], everything: bool) -> None:
    """Forget what was learned of sites.

    SITE is a name from 'clipwell learned', or the URL of any of its pages.
    """
    if bool(sites) == everything:
        raise click.UsageError("give either a SITE or --all")
    store = ClipStore(home())
    for site in store.sites() if everything else dict.fromkeys(map(_known, sites)):
        clips = len(store.files(site))
        store.forget(site)
        say(f"Forgot {count(clips, 'clip')} of {site}.")


def _known(name: str) -> str:
    sites = ClipStore(home()).sites()
    site = name if name in sites else site_of(name if "://" in name else f"//{name}")
    if site not in sites or (site == NO_SITE and site != name):
        raise InputError(f"nothing is learned for {name}; 'clipwell learned' lists the sites")
    return site
