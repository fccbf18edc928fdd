"""Checks a page at each size, and photographs it for the gallery."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from tests.support import fingers
from tests.support.browsers import PHONE

INSPECT = (Path(__file__).parent / "inspect.js").read_text(encoding="utf-8")
PHONES = [PHONE, (320, 560), (640, 320), (768, 1024)]
AXE = {"rules": {"label-content-name-mismatch": {"enabled": True}}, "resultTypes": ["violations"]}
# A line above the fullest table leaves a small phone no room, so there the game may scroll.
CROWDED = ("held-up-worst",)
SETTLED = """async () => {
    // Scripts hear of a new size only with the next frame.
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    const ends = (each) => each.effect.getComputedTiming().endTime < Infinity;
    document.getAnimations().forEach((each) => (ends(each) ? each.finish() : each.cancel()));
}"""
OUT_OF_REACH = """() => [...(document.querySelector("dialog[open]") || document)
    .querySelectorAll("button:enabled:not(.bell), textarea")]
    .filter((each) => {
        if (!each.checkVisibility()) return false;
        each.scrollIntoView({ block: "center" });
        const { x, y, width, height } = each.getBoundingClientRect();
        return !each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }).map((each) => each.outerHTML)"""


def inspector(folder):
    faults = []

    def look_at(page, label, sizes, must_fit=True):
        kind = page.locator("html").get_attribute("class").split()[0]
        for width, height in reversed(sizes):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(SETTLED)
            scrolls = kind in ("plain", "host")
            rules = {"margin": 0, "leastText": 9, "mayScroll": scrolls, "mustFit": must_fit}
            if kind == "tv":
                rules |= {"margin": 0.05, "leastText": 24 * height / 720}
            faults.extend(f"{label} {width}: {fault}" for fault in page.evaluate(INSPECT, rules))
            if folder and label != "planted":
                path = Path(folder) / f"{kind}-{width}x{height}" / f"{label}.png"
                page.screenshot(path=path, full_page=scrolls)
        # A resting button is disabled, and axe would find nothing there to take the focus.
        page.wait_for_function(fingers.SETTLED)
        for violation in Axe().run(page, options=AXE).response["violations"]:
            where = [node["target"] for node in violation["nodes"]]
            faults.append(f"{label} {kind}: {violation['id']} at {where}")

    look_at.faults = faults
    return look_at
