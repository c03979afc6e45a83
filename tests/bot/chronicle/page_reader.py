"""Reads an exported page as a browser would show it, and insists that it is sound HTML."""

from html.parser import HTMLParser

# All that a page is made of. None of these can run or fetch anything.
TAGS = """html head meta title style body header h1 h2 h3 p nav ul li a time small main section article
    bdi div span b i u s q code details summary figure figcaption svg path footer input label"""
ATTRIBUTES = """lang charset name content http-equiv id class href style viewbox preserveaspectratio role d
    aria-label aria-hidden type checked for"""


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.elements, self._open = "", [], []
        self.posts = []  # as they read with the mechanics off
        self.feed(html)
        assert not self._open

    def handle_starttag(self, tag, attributes):
        assert tag in TAGS.split()
        assert {*dict(attributes)} <= {*ATTRIBUTES.split()}
        self.elements.append((tag, dict(attributes)))
        if tag not in ("meta", "input"):
            self._open.append((tag, "mechanics" in dict(attributes).get("class", "").split()))
        if tag == "p" and self._in_story():
            self.posts.append("")

    def handle_endtag(self, tag):
        assert self._open.pop()[0] == tag

    def handle_data(self, data):
        self.text += data
        if self._in_story():
            self.posts[-1] += data

    def _in_story(self):
        return {"main", "p"} <= {tag for tag, _ in self._open} and not any(hidden for _, hidden in self._open)

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.elements if attribute in attributes]
