"""A live clip of a page on the tests' own web server, used through the API."""


class Watched:
    def __init__(self, person, web, html, keep, path="/", drop=(), **settings):
        """With `html` None, the path is served already. `keep` is a selector, or else fields."""
        self.person, self.web, self.path = person, web, path
        url = web.origin + path if html is None else web.put(path, html)
        marks = {"fields": keep} if isinstance(keep, dict) else {"keep": [keep]}
        self.id = person.call("POST", "/clips", {"url": url, "drop": drop, **marks}).json()["id"]
        self.call("PATCH", "live", settings)

    def call(self, method, rest, body=None):
        return self.person.call(method, f"/clips/{self.id}/{rest}", body)

    def refresh(self, html=None, **response):
        if html is not None:
            self.web.put(self.path, html, **response)
        state = self.call("POST", "refresh").json()
        return state["status"], state["changed"]

    def state(self):
        return self.call("GET", "live").json()

    def text(self, more=""):
        return self.call("GET", f"export?format=text{more}").text.strip()

    def texts(self):
        """Of its versions, the oldest first."""
        return [version["text"] for version in self.call("GET", "versions").json()][::-1]

    def alerts(self):
        """The cause and the body of each, the oldest first."""
        own = [alert for alert in self.person.call("GET", "/alerts").json() if alert["clip"] == self.id]
        return [(alert["title"].partition(": ")[2], alert["body"]) for alert in reversed(own)]

    def causes(self):
        return [cause for cause, _ in self.alerts()]
