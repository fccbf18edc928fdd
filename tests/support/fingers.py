"""Touches at a place and a time, which wait for nothing, as a person's do."""

import time

SETTLED = "() => !document.querySelector('[data-resting], .pressed')"


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hold(locator):
    """Puts the mouse down on it. The page would ignore a press that began while it rests."""
    page = locator.page
    page.wait_for_function(SETTLED)
    page.mouse.move(*middle(locator))
    page.mouse.down()


class Finger:
    def __init__(self, page):
        self.page, self._input = page, page.context.new_cdp_session(page)
        self._touches = page.evaluate("navigator.maxTouchPoints > 0")

    def aim(self, locator):
        """Where it is, once it can be pressed."""
        locator.scroll_into_view_if_needed()
        self.page.wait_for_function(SETTLED)
        assert locator.is_enabled()
        return middle(locator)

    def tap(self, point, at=None, count=1):
        """`at` is stamped on the touch, so a busy machine that sends it late changes nothing."""
        at = at or time.time()
        time.sleep(max(0, at - time.time()))
        x, y = point
        if self._touches:
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": at}
                self._input.send("Input.dispatchTouchEvent", touch)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
                self._input.send("Input.dispatchMouseEvent", click | {"timestamp": at})
        return at

    def double_tap(self, locator, apart_ms):
        point = self.aim(locator)
        self.tap(point, self.tap(point) + apart_ms / 1000, count=2)
