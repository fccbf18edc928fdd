// A touch does only what the finger meant.
//
// A control that is pressed, leaves, moves or changes its meaning casts a shadow on its place for
// half a second, since a finger may be on its way there. Any other control under a shadow rests:
// it is disabled, and a touch that begins on it is ignored. `data-repeats` marks a control that is
// meant to be pressed again and again, and `data-race` one that other players may get to first.
(() => {
  "use strict";
  const REST_MS = 500;
  const RACE_REST_MS = 300;
  // A busy phone may hear of a touch this long after it began.
  const LATE_MS = 2000;
  // Controls that only brush a shadow's edge are not what the finger would hit.
  const EDGE_PX = 8;
  const FINGER_PX = 22;
  const CONTROLS = "button, summary, a[href]";
  // Each resting control, with whether the page itself wants it disabled.
  const resting = new Map();
  // Touches are judged by when they began, which may be before the control woke.
  const restsUntil = new WeakMap();
  let sheets = [];
  let controls = [];
  let shadows = [];
  let touch = null;
  let focused = null;
  let timer = null;
  let scrolledTo = "";

  const holds = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const around = (x, y, reach) => new DOMRect(x - reach, y - reach, 2 * reach, 2 * reach);
  const shadowsAt = (moment) => shadows.filter(({ until }) => until > moment);

  function overlap(one, other) {
    const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
    return across > EDGE_PX && down > EDGE_PX;
  }

  function describe(element) {
    const { card, tap, race } = element.dataset;
    const name = card || element.id || element.getAttribute("aria-label") || element.textContent;
    // What a card's tap asks for changes with the hand, but the card is still the one that was meant.
    return { element, name, asks: card ? "" : tap, tap, race: race !== undefined, box: element.getBoundingClientRect() };
  }

  function reachable() {
    const open = [...document.querySelectorAll("dialog[open]:not([data-peeking])")];
    sheets = [...new Set([...sheets, ...open])].filter((sheet) => open.includes(sheet));
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    return [...(sheets[sheets.length - 1] || document).querySelectorAll(CONTROLS)]
      .filter((element) => !element.closest("details:not([open]) > :not(summary), [data-peeking]"))
      .map(describe)
      .filter(({ box }) => overlap(box, screen));
  }

  const scrolling = () => [document.scrollingElement, ...document.querySelectorAll("dialog[open]")].map(({ scrollTop }) => scrollTop).filter(Boolean).join();

  function stays(before, now) {
    const still = ["left", "top", "right", "bottom"].every((side) => Math.abs(before.box[side] - now.box[side]) < 1);
    return still && before.name === now.name && before.asks === now.asks;
  }

  function isUnder(control, shadow) {
    // A disabled control asks for nothing, so becoming enabled is no change of meaning.
    const differs = control.name !== shadow.name || (control.asks && shadow.asks && control.asks !== shadow.asks);
    return !shadow.pending && (shadow.pressed || differs) && overlap(control.box, shadow.box);
  }

  function rest(element) {
    if (!resting.has(element)) resting.set(element, element.disabled);
    if (element === document.activeElement) focused = element;
    // The page's own disabled look is kept for what will still be disabled afterwards.
    element.toggleAttribute("data-resting", !resting.get(element));
    if (element.matches("button")) element.disabled = true;
    else element.setAttribute("aria-disabled", "true");
  }

  function wake(element) {
    if (element.matches("button")) element.disabled = resting.get(element);
    element.removeAttribute("aria-disabled");
    element.removeAttribute("data-resting");
    resting.delete(element);
    // One that a scroll has woken early must take the touches that it now looks ready for.
    restsUntil.set(element, Math.min(restsUntil.get(element), performance.now()));
    // Disabling a button takes the focus from it.
    if (element !== focused) return;
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
    focused = null;
  }

  // A game's script may enable or disable a control while it rests.
  function heed(changes) {
    for (const { target, attributeName } of changes) {
      if (attributeName === "disabled" && resting.has(target)) resting.set(target, target.disabled);
    }
  }

  function update(changes = []) {
    heed([...changes, ...observer.takeRecords()]);
    const now = performance.now();
    const before = controls;
    controls = reachable();
    // A scroll is reported a frame late, and what it moved in the meantime casts no shadow.
    const [scrolled, wasAt] = [scrolling(), scrolledTo];
    const onlyScrolled = (old) => scrolled !== wasAt && old.element.isConnected && stays({ ...old, box: old.element.getBoundingClientRect() }, describe(old.element));
    scrolledTo = scrolled;
    for (const control of before.filter((old) => !controls.some((each) => stays(old, each)) && !onlyScrolled(old))) {
      shadows.push({ ...control, scrolled, until: now + (control.race ? RACE_REST_MS : REST_MS) });
    }
    shadows = shadows.filter(({ until }) => until > now - LATE_MS);
    // What is scrolled into a shadow afterwards was brought there on purpose.
    const live = shadowsAt(now).filter((shadow) => shadow.scrolled === scrolled);
    const due = [];
    for (const control of controls) {
      const ends = live.filter((shadow) => isUnder(control, shadow)).map(({ until }) => until);
      if (!ends.length) continue;
      due.push(control.element);
      restsUntil.set(control.element, Math.max(...ends));
    }
    for (const element of [...resting.keys()]) if (!due.includes(element)) wake(element);
    due.forEach(rest);
    observer.takeRecords();
    clearTimeout(timer);
    if (live.length) timer = setTimeout(update, Math.min(...live.map(({ until }) => until)) - now);
  }

  function ignore(event) {
    event.stopImmediatePropagation();
    event.preventDefault();
  }

  addEventListener("pointerdown", (event) => {
    const { clientX: x, clientY: y, target, timeStamp } = event;
    const control = target.closest(CONTROLS);
    const here = shadowsAt(timeStamp).filter(({ box }) => holds(box, x, y));
    const again = here.some(({ pressed, element }) => pressed && (!control || control === element));
    const lost = !here.some(({ pressed }) => pressed) && here.find(({ race, tap, name }) => race && tap && !controls.some((each) => each.name === name));
    const onResting = controls.some(({ element }) => restsUntil.get(element) > timeStamp && holds(element.getBoundingClientRect(), x, y));
    touch = { x, y, ignored: Boolean(again || lost || onResting), box: control ? control.getBoundingClientRect() : around(x, y, FINGER_PX) };
    // The server refuses the tap that was meant, and says who got there first.
    if (lost) document.dispatchEvent(new CustomEvent("outrun", { detail: lost.tap }));
    if (touch.ignored) event.stopImmediatePropagation();
  }, true);

  addEventListener("pointermove", ({ buttons, clientX: x, clientY: y }) => {
    if (touch && buttons && Math.hypot(x - touch.x, y - touch.y) > FINGER_PX) touch.dragged = true;
  }, true);

  addEventListener("pointerup", (event) => touch && touch.ignored && ignore(event), true);

  addEventListener("click", (event) => {
    const control = event.target.closest(CONTROLS);
    // Keyboards and screen readers click with no finger.
    const finger = event.detail > 0 && touch;
    if ((finger && touch.ignored) || resting.has(control)) ignore(event);
    else if (finger && !touch.dragged && (control ? !("repeats" in control.dataset) : event.target.matches("dialog"))) {
      // It disables nothing yet: a form is not sent by a button that its own click has disabled.
      const shadow = { element: control, box: touch.box, scrolled: scrolling(), pressed: true, pending: true, until: performance.now() + REST_MS };
      shadows.push(shadow);
      setTimeout(() => {
        shadow.pending = false;
        update();
      });
    }
  }, true);

  // What the server sends must meet the controls as the page wants them.
  document.addEventListener("redraw", () => {
    heed(observer.takeRecords());
    [...resting.keys()].forEach(wake);
    queueMicrotask(update);
  });
  // Whoever scrolls or turns the phone sees the controls move.
  for (const moved of ["scroll", "resize"]) addEventListener(moved, () => ([controls, scrolledTo] = [reachable(), scrolling()]), true);

  const observer = new MutationObserver(update);
  const attributeFilter = ["class", "data-card", "data-tap", "disabled", "hidden", "open"];
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter });
  // This clock began with the tap that left the last page, and that tap may be half of a double.
  shadows.push({ box: new DOMRect(0, 0, innerWidth, innerHeight), scrolled: scrolling(), until: REST_MS });
  update();
})();
