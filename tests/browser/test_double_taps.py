"""On each of the gallery's screens, a double tap on any control gives what one tap gives."""

import pytest

from partygames.web.guards import identity
from tests.support.browsers import LAPTOP, PHONE, TV, connected
from tests.support.fingers import SETTLED, Finger
from tests.support.party import HOST
from tests.support.scenes import SCENES

pytestmark = pytest.mark.slow
APART_MS = (120, 350)
# The others differ from one of these only in their names and their numbers.
WALKED = [name for name in SCENES if not name.endswith(("-worst", "-on-the-tv", "-with-rules"))]
# Sheets, panels and the buttons round the edge are alike in every scene, so these walk them.
IN_FULL = {"lobby-with-wifi": "host table", "chems-exchange": "phone", "held-up": "host"}

SPY = """
Math.random = () => 0.5;
window.sent = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
    if (text.startsWith("{")) sent.push((({ verb, args }) => [verb, args])(JSON.parse(text)));
    send.call(this, text);
};
addEventListener("beforeunload", () => (window.leaving = true));
addEventListener("click", ({ target, defaultPrevented }) => {
    if (!defaultPrevented && target.closest("a[target]")) sent.push("a new tab");
});
"""
# One of each kind: the first card of a hand stands for the rest. Steppers are meant to repeat.
CONTROLS = """(inFull) => {
    const all = [...document.querySelectorAll("button, summary, a[href]")];
    const edge = "#menu-sheet, #host-sheet, #controls, #links, #invite, #learn, .corner, .tools";
    const kinds = new Map();
    all.forEach((each, index) => {
        const sheet = each.closest("dialog"), open = document.querySelector("dialog[open]");
        const opener = sheet && document.querySelector(`[data-open="${sheet.id}"]`);
        if (each.disabled || each.closest("[hidden], #ask, [data-repeats]")) return;
        if (open ? sheet !== open : sheet && (!opener || sheet.matches(".lesson"))) return;
        if (each.closest("#play:has(> .scene)") && !each.checkVisibility()) return;
        // Such as Cast, in a browser that has none.
        if (!each.closest("details, dialog") && !each.checkVisibility()) return;
        if (!inFull && each.closest(edge)) return;
        const { card, tap = "" } = each.dataset;
        const name = card ? `card in ${each.closest("#hand, #row").id}` : tap.split("?")[0]
            || each.id || Object.keys(each.dataset).join() || each.textContent.trim();
        const kind = each.closest(".guest") && each.matches("summary") ? "guest" : name;
        if (!kinds.has(kind.replace(/\\d+/g, ""))) kinds.set(kind.replace(/\\d+/g, ""), index);
    });
    return [...kinds];
}"""
REVEAL = """(index) => {
    const control = document.querySelectorAll("button, summary, a[href]")[index];
    const from = control.matches("summary") ? control.parentElement.parentElement : control;
    if (from.closest("details")) from.closest("details").open = true;
    if (control.closest("dialog:not([open])")) control.closest("dialog").showModal();
    document.getAnimations().filter((each) => each.effect.target === control).forEach(
        (each) => each.finish());
    return control;
}"""
STATE = """() => ({
    sent: window.sent,
    page: location.pathname.split("/")[2],
    open: [...document.querySelectorAll("[open]")].map((each) => each.id),
    chosen: [...document.querySelectorAll("#hand [aria-pressed=true], #sound[aria-pressed=true]")]
        .length,
    step: [...document.querySelectorAll("[data-step]")].map((each) => each.hidden),
    body: document.body.className,
    note: document.getElementById("signal")?.value,
    fullScreen: Boolean(document.fullscreenElement),
})"""


class Visitor:
    """One browser, which meets the same scene afresh for each control."""

    def __init__(self, browsers, server, screen):
        size = {"phone": PHONE, "host": LAPTOP, "table": TV}[screen]
        self.page = browsers.open("about:blank", size, script=SPY)
        self._server, self._screen = server, screen

    def visit(self, name, number):
        scene, page = SCENES[name](), self.page
        guest = {"host": HOST, "table": "tv"}.get(self._screen) or scene.phones[number]
        cookie = {"name": identity.COOKIE, "value": scene.party.cookie(guest)}
        page.context.add_cookies([cookie | {"url": self._server.url}])
        for other in page.context.pages[1:]:
            other.close()
        path = "" if self._screen == "phone" else f"/{self._screen}"
        page.goto(f"{self._server.url}/{scene.party.code}{path}")

    def settled(self):
        connected(self.page).wait_for_function(SETTLED)
        return self.page

    def state(self):
        # The page that a link is leaving counts as loaded until the next has been answered.
        self.page.wait_for_function("() => !window.leaving")
        self.page.wait_for_load_state()
        self.page.wait_for_function(SETTLED)
        return self.page.evaluate(STATE)


def differences(visitors, name, number, in_full):
    visitors[0].visit(name, number)
    found, controls = [], visitors[0].settled().evaluate(CONTROLS, in_full)
    for kind, index in controls:
        for visitor in visitors:
            visitor.visit(name, number)
        targets = [each.settled().evaluate_handle(REVEAL, index) for each in visitors]
        for visitor, target, apart in zip(visitors, targets, (None, *APART_MS), strict=True):
            finger = Finger(visitor.page)
            if apart:
                finger.double_tap(target, apart)
            else:
                finger.tap(finger.aim(target))
        once, *twice = (visitor.state() for visitor in visitors)
        found += [f"{kind}: {once} but {state}" for state in twice if state != once]
    return found, len(controls)


@pytest.mark.timeout(600)
@pytest.mark.parametrize("name", WALKED)
def test_every_control(browsers, server, name):
    found, walked = [], 0
    phones = [("phone", number) for number in range(len(SCENES[name]().phones))]
    visitors = {}
    for screen, number in (*phones, ("host", 0), ("table", 0)):
        if screen not in visitors:
            # A page that is left open goes on drawing its timer, which slows the rest.
            browsers.close()
            visitors[screen] = [Visitor(browsers, server, screen) for _ in range(3)]
        in_full = screen in IN_FULL.get(name, "") and number == 0
        faults, count = differences(visitors[screen], name, number, in_full)
        found, walked = found + [f"{screen} {fault}" for fault in faults], walked + count
    assert walked
    assert found == []
