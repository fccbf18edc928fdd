"""Reading a game as the people at the table do: offers, screens and the record."""

from lxml import html

from tests.support.frames import whole


def table(party):
    return party.room.match.game.views.table_view(party.state, party.context)


def offers(party, name, *verbs):
    return [offer for offer in party.view(name).offers if not verbs or offer.verb in verbs]


def controls(party):
    return party.room.match.game.views.controls(party.state)


def recorded(party, *kinds):
    return [entry.event for entry in party.entries if isinstance(entry.event, kinds)]


class Page:
    """One whole screen. Its parts are found by id, as the scripts and the morphing find them."""

    def __init__(self, party, screen, name):
        self._root = html.fragment_fromstring(whole(party, screen, name), create_parent=True)
        ids = self._root.xpath("//@id")
        assert len(ids) == len(set(ids)), "two parts share an id"

    def __contains__(self, part):
        return self._root.get_element_by_id(part, None) is not None

    def find(self, part, path):
        return self._root.get_element_by_id(part).xpath(path)

    def text(self, part):
        return " ".join(self.find(part, "string()").split())

    def classes(self, part):
        return self.find(part, "string(@class)").split()

    def cards(self, part):
        return " ".join(self.find(part, ".//@data-card"))

    def backs(self, part):
        return len(self.find(part, ".//*[@class='card back']"))

    def taps(self, part):
        """What each enabled button asks for."""
        return self.find(part, ".//@data-tap")

    def ticked(self, why):
        """The names that carry this mark."""
        return self.find("play", f".//*[@aria-label='{why}']/../@id")

    def seconds_left(self, party):
        """On the felt's timer bar, or None if it is empty."""
        ends = self.find("felt", "*[@id='timer']//@data-ends")
        return (int(ends[0]) - party.now) / 1000 if ends else None


def tv(party):
    return Page(party, "table", "tv")


def phone(party, name):
    return Page(party, "phone", name)


def bars(party, name):
    """The seconds left on the TV and on that phone, which should agree."""
    return {page.seconds_left(party) for page in (tv(party), phone(party, name))}
