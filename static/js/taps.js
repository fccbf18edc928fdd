// Turns presses and forms into taps. `data-tap="verb?name=value"` says what each one asks for.
(() => {
  "use strict";
  const TYPING_MS = 400;
  const PRESSED_MS = 2000;
  const waiting = new Map();
  let press = null;
  let pointed = false;
  let typing = null;

  const game = () => Number(document.getElementById("meta").dataset.game);

  function read(text) {
    const [verb, query] = text.split("?");
    return { verb, args: Object.fromEntries(new URLSearchParams(query)), game: game() };
  }

  Party.tell = (text) => {
    const words = document.createElement("span");
    words.textContent = text;
    document.getElementById("answer").replaceChildren(words);
    document.dispatchEvent(new Event("told"));
  };

  // `answered` is called with whether the tap counted, or null if no answer came.
  Party.tap = (tap, answered = () => {}) => {
    saveTyping();
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    if (!Party.send({ game: game(), ...tap, id })) {
      Party.tell(document.getElementById("unsent").textContent);
      answered(null);
      return;
    }
    waiting.set(id, answered);
    setTimeout(() => settle(id, null), PRESSED_MS * 3);
  };

  function settle(id, counted) {
    const answered = waiting.get(id);
    waiting.delete(id);
    if (answered) answered(counted);
  }

  function activate(button, tap) {
    // A second touch before the answer is a bounce, not a second wish.
    if (button.classList.contains("pressed")) return;
    const release = () => button.classList.remove("pressed");
    const sheet = "closes" in button.dataset && button.closest("dialog");
    button.classList.add("pressed");
    setTimeout(release, PRESSED_MS);
    Party.tap(tap, (counted) => {
      release();
      if (counted && sheet) sheet.close();
    });
  }

  function submit(form) {
    const tap = read(form.dataset.tap);
    const fields = [...form.elements].filter((field) => field.name);
    for (const field of fields) tap.args[field.name] = field.value;
    Party.tap(tap, (counted) => {
      for (const field of fields.filter(({ name, value }) => value === tap.args[name])) {
        field.setAttribute("aria-invalid", counted === false);
        if (counted) delete field.dataset.unsaved;
      }
      // A note is text, not a move: it is as good late as on time.
      if (counted === null && form.dataset.saves === "input") saveSoon(form, PRESSED_MS);
    });
  }

  function saveSoon(form, delay) {
    if (typing) clearTimeout(typing.timer);
    typing = { form, timer: setTimeout(saveTyping, delay) };
  }

  function saveTyping() {
    if (!typing) return;
    const { form, timer } = typing;
    clearTimeout(timer);
    typing = null;
    if (form.isConnected) submit(form);
  }

  // What a press means is fixed as the finger lands, whatever the button becomes under it.
  document.addEventListener("pointerdown", ({ target }) => {
    const button = target.closest("button[data-tap]");
    pointed = true;
    press = button && { button, tap: read(button.dataset.tap), box: button.getBoundingClientRect() };
  });
  Party.cancelPress = () => (press = null);

  document.addEventListener("pointerup", ({ clientX: x, clientY: y }) => {
    if (!press) return;
    const { button, tap, box } = press;
    const inside = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    // No click will come, but whoever lost a race should still hear who won it.
    if (inside && (!button.isConnected || button.disabled)) {
      press = null;
      Party.tap(tap);
    }
  });

  document.addEventListener("click", ({ target, detail }) => {
    const button = target.closest("button[data-tap]");
    // Keyboards and screen readers click with no finger.
    if (button && !(detail && pointed)) activate(button, read(button.dataset.tap));
    else if (button && press) activate(press.button, press.tap);
    press = null;
    pointed = false;
  });

  document.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target.dataset.saves !== "change") submit(event.target);
  });
  document.addEventListener("change", ({ target: { form } }) => {
    if (form && form.dataset.saves === "change") submit(form);
  });
  document.addEventListener("input", ({ target }) => {
    if (!target.form) return;
    target.dataset.unsaved = "";
    if (target.form.dataset.saves === "input") saveSoon(target.form, TYPING_MS);
  });
  document.addEventListener("screen", () => {
    const answer = document.getElementById("answer");
    if (!waiting.has(answer.dataset.for)) return;
    if (answer.firstChild) document.dispatchEvent(new Event("told"));
    settle(answer.dataset.for, !answer.firstChild);
  });
})();
