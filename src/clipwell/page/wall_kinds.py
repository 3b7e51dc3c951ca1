"""The kinds of wall that a site may show in place of a page, and the markup and words that give each away."""

import re
from typing import NamedTuple


class WallKind(NamedTuple):
    """How to tell one kind of wall."""

    name: str
    markup: str
    """A selector for what gives it away."""
    words: str
    """A pattern for words in its headline. An article may have them too, so they count only on a page that changed."""
    headline: str
    """A pattern for a whole headline that only such a wall has."""

    def matches_headline(self, headlines: list[str]) -> bool:
        """Whether one of the headlines is just what such a wall says."""
        return any(re.fullmatch(self.headline, line[:200].casefold().strip(" .!?…")) for line in headlines)

    def is_mentioned_in(self, lines: list[str]) -> bool:
        """Whether one of the lines has words that such a wall uses."""
        return any(re.search(self.words, line.casefold()) for line in lines)


BOT_CHECK = WallKind(
    name="a bot check",
    markup="[class*=captcha i], [id*=captcha i], [src*=captcha i], [class*=turnstile], [id^=challenge-], [id^=cf-]",
    words="just a moment|checking your browser|are you (a )?(human|robot)|verify(ing)? (that )?you are|not a robot"
    "|captcha|attention required|unusual traffic|security check|robot check|pardon our interruption|人机验证|安全验证",
    headline="just a moment|checking (your browser|if the site).*|are you (a )?(human|robot)|robot or human|one more step"
    "|(please )?(verify(ing)?|confirm|prove) (that )?you.{1,3}re (a |not a )?(human|robot).*|attention required|captcha"
    "|(security|robot|bot|human) (check|verification)|pardon our interruption|人机验证|安全验证",
)
LOGIN = WallKind(
    name="a login page",
    markup="input[type=password i], input[autocomplete=username]",
    words=r"\b(sign|log)[ -]?(in|on)\b|session (has )?expired|subscribe to (read|continue)|anmeld|einloggen|connexion"
    "|se connecter|connectez|inicia(r)? sesi|accedi|inloggen|zaloguj|войти|вход|ログイン|登录|登入|로그인|تسجيل الدخول",
    headline=r"(please |member |customer )?(sign|log)[ -]?(in|on)( (to|or|required|with)\b.*)?|(your )?session (has )?expired"
    "|anmeld(en|ung)|einloggen|connexion|se connecter|connectez-vous|iniciar? sesión|accedi|inloggen|zaloguj się|войти|вход"
    "|ログイン|登录|登入|로그인|تسجيل الدخول",
)
CONSENT = WallKind(
    name="a consent page",
    markup="form[action*=consent i], body :is([id*=consent i], [class*=consent i], [id*=cookie i], [class*=cookie i])",
    words="before you continue|(uses?|accept|allow) (of |all )?cookies|cookie (settings|policy|notice)|your privacy"
    "|privacy (choices|settings)|consent|zustimm|einwillig|bevor sie|avant de continuer|antes de continuar",
    headline="before you continue.*|(we|this (web)?site) (uses?) cookies|we (value|respect|care about) your privacy"
    "|your privacy( choices| matters)?|(cookie )?consent( required)?|bevor sie .*(fortfahren|weitergehen)"
    "|avant (de continuer|d.accéder).*|antes de (continuar|ir a).*|prima di continuare.*",
)
ERROR = WallKind(
    name="an error page",
    markup="#error-page, .error-page, body.error404",
    words=r"^404\b|\berror\b|not found|forbidden|access denied|(service|temporarily) unavailable|bad gateway"
    r"|not available in your|gateway time|too many requests|slow down"
    "|maintenance|wartung|mantenimiento|manutenzione|onderhoud|przerwa techniczna|メンテナンス|维护中|went wrong|be (right )?back|^(oops|whoops|sorry)\b"
    "|(n.t|not|unable to) (seem to )?(be )?(find|found|exist)|no longer (exists?|available|here|listed|online)"
    "|(has been|was) (removed|retired|deleted|withdrawn|taken down)|has (moved|expired|ended)|nothing (to see )?here|page (is )?missing"
    "|nicht gefunden|fehler|nicht mehr (verfügbar|vorhanden)|erreur|introuvable|n.existe (pas|plus)|no encontrad[ao]|non trovat[ao]"
    "|niet gevonden|não encontrad[ao]|nie znaleziono|ошибка|не найдена|見つかりません|不存在",
    headline=r"(oops\W*|sorry\W*)?((error\W*)?[45]0\d\W*)?(error|(page |file |product )?not found|forbidden|access denied|bad gateway"
    "|internal server error|service (temporarily )?unavailable|gateway time-?out|too many requests|something went wrong"
    "|(site )?(down for|under) maintenance|we.ll be (right )?back( soon)?|we (can|could).{1,3}t find (that|this|the) page.*"
    "|(that|this|the) page (can.{1,3}t be found|does.{1,3}t exist)|seite nicht gefunden|page introuvable|página no encontrada)"
    r"|(error\W*)?404",
)
SCRIPT_SHELL = WallKind(
    name="an empty shell that needs scripts",
    markup="#root:empty, #app:empty, #__next:empty, app-root:empty",
    words="javascript",
    headline="(please |you need to )?enable javascript.*|javascript is (required|disabled)",
)
WAITING_ROOM = WallKind(
    name="a waiting room",
    markup="[id*=queue-it i], [id*=waiting-room i], [class*=waiting-room i]",
    words="you are (now )?in (the |a )?(line|queue)|waiting room|warteschlange|warteraum|file d.attente|sala de espera|opening soon",
    headline="you are (now )?in (the |a )?(line|queue)",
)
AGE_CHECK = WallKind(
    name="an age check",
    markup="[id*=age-gate i], [id*=agegate i], [id*=age-verif i]",
    words=r"are you (over|at least|of legal|\d\d)|(verify|confirm) your age|age (verification|check|gate)|altersprüfung|bist du (schon |über )?1[68]",
    headline=r"are you (over |at least )?(\d\d|of legal).{0,30}|(please )?(verify|confirm) your age|age verification",
)
# In the order in which they are tried.
WALL_KINDS = (BOT_CHECK, LOGIN, CONSENT, ERROR, WAITING_ROOM, AGE_CHECK, SCRIPT_SHELL)
