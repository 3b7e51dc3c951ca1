"""Sites whose content is behind a consent dialog, a choice of region, a button or a login."""

import secrets
from http.cookies import SimpleCookie
from urllib.parse import parse_qs

import requests

ABOUT = "<p>This kettle is hammered from one sheet of copper, and it whistles in the key of G.</p>"
OVERLAY = "position:fixed;inset:0;background:#fff;padding:40px"


def cookies_of(handler):
    return {name: each.value for name, each in SimpleCookie(handler.headers.get("Cookie", "")).items()}


def form_of(handler):
    body = handler.rfile.read(int(handler.headers.get("Content-Length", 0))).decode()
    return {name: values[0] for name, values in parse_qs(body).items()}


def send(handler, html="", status=200, **headers):
    data = html.encode()
    handler.send_response(status)
    for name, value in {"Content_Type": "text/html; charset=utf-8", "Content_Length": len(data), **headers}.items():
        handler.send_header(name.replace("_", "-"), value)
    handler.end_headers()
    handler.wfile.write(data)


class RegionShop:
    """A price that depends on a region, which is chosen in a dialog, which a consent dialog covers."""

    def __init__(self, web):
        self.design = 1
        self.prices = {"us": "$59.00", "de": "€49.00", "fr": "€52.00"}
        self.regions = {"us": "United States", "de": "Germany", "fr": "France"}
        self.choices = []
        self.consents = []
        self.url = web.script("/kettle", self._show)
        web.script("/region", self._choose)
        web.script("/consent", self._consent)

    def _show(self, handler):
        cookies = cookies_of(handler)
        price = self.prices[cookies.get("region", "us")]
        dialogs = ("" if "region" in cookies else self._region_dialog()) + (
            "" if "consent" in cookies else self._consent_dialog()
        )
        if self.design == 1:
            product = f"<main><h1>Copper kettle</h1><p>Price: <b class=price>{price}</b></p>{ABOUT}</main>"
        else:
            product = f"""<nav><a href=/>Home</a> <a href=/help>Help</a></nav><article><h1>Copper kettle</h1>
                <div class=buy><span>Price:</span> <strong class=amount>{price}</strong></div>{ABOUT}</article>"""
        send(handler, f"<!doctype html><title>Copper kettle</title><body>{product}{dialogs}</body>")

    def _region_dialog(self):
        if self.design == 1:
            options = "".join(f"<option value={code}>{name}</option>" for code, name in self.regions.items())
            return f"""<div id=region style="{OVERLAY}"><form method=post action=/region><h2>Where do you live?</h2>
                <label>Country <select name=country>{options}</select></label><button>Continue</button></form></div>"""
        options = "".join(
            f"<option value={code}>{name} · shop</option>" for code, name in reversed(self.regions.items())
        )
        return f"""<section role=dialog class=modal style="{OVERLAY}"><header><h3>Choose your store</h3></header>
            <form method=post action=/region><div><select name=store aria-label=Store>{options}</select></div>
            <footer><button type=button>Why?</button><input type=submit value="Start shopping"></footer></form></section>"""

    def _consent_dialog(self):
        def answer(word):
            return f"fetch('/consent', {{method: 'POST', body: 'answer={word}'}}); this.closest('[style]').remove()"

        if self.design == 1:
            return f"""<div id=notice style="{OVERLAY}"><p>We use cookies to improve your experience.</p>
                <button onclick="{answer("yes")}">Accept all</button><button onclick="{answer("no")}">Reject all</button></div>"""
        return f"""<aside role=dialog style="{OVERLAY}"><h2>We value your privacy</h2><p>We and our partners use cookies.</p>
            <div><button onclick="{answer("no")}">Only necessary cookies</button><button onclick="{answer("yes")}">I agree</button></div></aside>"""

    def _choose(self, handler):
        [code] = form_of(handler).values()
        self.choices.append(code)
        send(handler, status=303, Location="/kettle", Set_Cookie=f"region={code}; Path=/")

    def _consent(self, handler):
        self.consents.append(form_of(handler)["answer"])
        send(handler, Set_Cookie="consent=given; Path=/")


class MemberSite:
    """Balances behind a session. A guest is sent to the login page or, with `greets_guests`, gets a balance of nothing."""

    def __init__(self, web):
        self.passwords = {"ann": "ann-pass-4711", "bob": "bob-pass-0815"}
        self.balances = {"ann": "€120.00", "bob": "€7.50"}
        self.greets_guests = False
        self.sessions = {}
        self.attempts = []
        self.url = web.script("/balance", self._show)
        web.script("/login", self._log_in)

    def start_session(self, name):
        token = secrets.token_hex(12)
        self.sessions[token] = name
        return token

    def cookies_txt(self, name):
        return f"# Netscape HTTP Cookie File\n127.0.0.1\tFALSE\t/\tFALSE\t0\tsid\t{self.start_session(name)}\n"

    def watch_in_browser(self, person, url=None, keep=".balance"):
        """Watch a part of a person's wallet as the extension would have captured it, and return the clip's id."""
        cookies = {"sid": self.start_session(person.name)}
        html = requests.get(self.url, cookies=cookies).text
        clip = person.clip(html, url or self.url, [keep], captured=True)["id"]
        person.call("POST", f"/clips/{clip}/watch")
        return clip

    def _show(self, handler):
        name = self.sessions.get(cookies_of(handler).get("sid"))
        if not (name or self.greets_guests):
            return send(handler, status=302, Location="/login")
        link = "<a href=/logout>Sign out</a>" if name else "<a href=/login>Sign in</a>"
        balance = self.balances.get(name, "€0.00")
        content = (
            f"<h1>Your wallet</h1><p>Balance: <b class=balance>{balance}</b></p><p>Top it up at any of our shops.</p>"
        )
        return send(
            handler, f"<!doctype html><title>Your wallet</title><body><nav>{link}</nav><main>{content}</main></body>"
        )

    def _log_in(self, handler):
        problem = ""
        if handler.command == "POST":
            form = form_of(handler)
            self.attempts.append(form.get("password"))
            if self.passwords.get(form.get("user")) == form.get("password"):
                cookie = f"sid={self.start_session(form['user'])}; Path=/; HttpOnly"
                return send(handler, status=303, Location="/balance", Set_Cookie=cookie)
            problem = "<p>That is not right.</p>"
        return send(
            handler,
            f"""<!doctype html><title>Sign in</title><body><h1>Sign in</h1>{problem}<form method=post action=/login>
            <p><label>Your user name <input name=user></label><p><label>Your password <input name=password type=password></label>
            <p><button>Sign in</button></form></body>""",
        )
