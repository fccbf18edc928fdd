// The TV's motion: cards in flight, the tally counting up, confetti. All of it is decoration. ES5.
(function () {
  "use strict";
  var FLIGHT_MS = 380;
  var APART_MS = 70;
  var ROUND_MS = 300;
  var COUNT_MS = 900;
  var MOST_IN_FLIGHT = 12;
  var COLOURS = ["#ffc53d", "#5cc8ff", "#ff8fc7", "#b5f06a", "#c3a6ff", "#fffaf0"];
  var sky = document.getElementById("sky");
  var calm = window.matchMedia("(prefers-reduced-motion: reduce)");
  var totals = {};
  if (!sky.animate) return;

  function all(selector) {
    return Array.prototype.slice.call(document.querySelectorAll(selector));
  }

  function at(element, degrees) {
    var box = element.getBoundingClientRect();
    var x = box.left + box.width / 2;
    var y = box.top + box.height / 2;
    return { transform: "translate(" + x + "px," + y + "px) rotate(" + degrees + "deg)" };
  }

  function launch(piece, frames, timing) {
    piece.style.opacity = 0;
    frames.forEach(function (frame) {
      frame.opacity = 1;
    });
    sky.appendChild(piece).animate(frames, timing).onfinish = function () {
      sky.removeChild(piece);
    };
  }

  function fly(from, to, delay, face) {
    var card = document.createElement("span");
    card.className = face ? "card suit-" + face.slice(-1) : "card back";
    card.textContent = face ? face.slice(0, -1) : "";
    var timing = { duration: FLIGHT_MS, delay: delay, easing: "cubic-bezier(.3,.6,.4,1)" };
    launch(card, [at(from, Math.random() * 60 - 30), at(to, 0)], timing);
  }

  function carry(flight) {
    var from = document.getElementById(flight.source);
    var targets = flight.targets.map(document.getElementById, document).filter(Boolean);
    var count = from ? Math.min(MOST_IN_FLIGHT, flight.cards) * targets.length : 0;
    // Cards for several targets go round them, as a deal does.
    var apart = targets.length > 1 ? ROUND_MS / targets.length : APART_MS;
    for (var i = 0; i < count; i++) fly(from, targets[i % targets.length], flight.after + i * apart, flight.face);
    // The card on the table appears as the one in the air lands.
    targets.forEach(function (target) {
      all("#" + target.id + " .card").forEach(function (card, place) {
        card.animate([{ opacity: 0 }, { opacity: 0 }], FLIGHT_MS - 40 + place * APART_MS);
      });
    });
  }

  function confetti() {
    for (var i = 0; i < 120; i++) {
      var piece = document.createElement("i");
      var x = Math.random() * 100;
      piece.style.background = COLOURS[i % COLOURS.length];
      launch(piece, [
        { transform: "translate(" + x + "vw,-5vh) rotate(0deg)" },
        { transform: "translate(" + (x + Math.random() * 20 - 10) + "vw,105vh) rotate(" + Math.random() * 1400 + "deg)" }
      ], { duration: 2000 + Math.random() * 1500, delay: Math.random() * 1400, easing: "ease-in" });
    }
  }

  function countUp(line, from, to) {
    var began = performance.now();
    (function step() {
      var done = Math.min(1, (performance.now() - began) / COUNT_MS);
      if (Number(line.getAttribute("data-sips")) !== to) return;
      line.lastElementChild.textContent = Math.round(from + (to - from) * done);
      if (done < 1) setTimeout(step, 50);
    })();
  }

  function watchTally() {
    all("#tally [data-sips]").forEach(function (line) {
      var total = Number(line.getAttribute("data-sips"));
      if (total > totals[line.id] && !calm.matches) countUp(line, totals[line.id], total);
      totals[line.id] = total;
    });
  }

  window.Party.onCue(function (cue, flight) {
    // A hidden tab finishes no animations, so they would pile up.
    if (calm.matches || document.hidden) return;
    if (flight) carry(flight);
    if (cue === "win") confetti();
  });
  document.addEventListener("screen", watchTally);
  watchTally();
})();
