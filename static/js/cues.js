// Finds the moments that are new on this screen, and tells whatever plays them. ES5.
(function () {
  "use strict";
  var LIT_MS = 1200;
  var BUZZ = { turn: [120], nudge: [150, 80, 150, 80, 150], owed: [60, 60, 60] };
  var players = [];
  var seen = current();

  // A moment is an element with `data-cue` and an id of its own, so a redraw never replays it.
  function current() {
    var found = {};
    // What happens behind the TV's how-to-play waits until it can be seen.
    var cues = document.getElementById("lesson") ? [] : document.querySelectorAll("[data-cue]");
    for (var i = 0; i < cues.length; i++) found[cues[i].id] = cues[i];
    return found;
  }

  function light(id) {
    var seat = document.getElementById(id);
    if (!seat) return;
    seat.classList.add("lit");
    clearTimeout(seat.dimming);
    seat.dimming = setTimeout(function () {
      seat.classList.remove("lit");
    }, LIT_MS);
  }

  function play(element) {
    var cue = element.getAttribute("data-cue");
    var touched = !navigator.userActivation || navigator.userActivation.hasBeenActive;
    var involved = ["lights", "from", "to"].map(function (name) {
      return element.getAttribute("data-" + name);
    });
    (involved.join(" ").match(/seat-\d+/g) || []).forEach(light);
    if (BUZZ[cue] && touched && navigator.vibrate) navigator.vibrate(BUZZ[cue]);
    players.forEach(function (player) {
      player(cue, element);
    });
  }

  document.addEventListener("screen", function () {
    var before = seen;
    seen = current();
    for (var id in seen) if (!before[id]) play(seen[id]);
  });
  window.Party.onCue = function (player) {
    players.push(player);
  };
})();
