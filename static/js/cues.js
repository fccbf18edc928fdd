// Plays each of the room's public events once, in order, through whatever listens. ES5.
// An element that is new on the screen can also ask for a cue, with `data-cue` and an id of its own.
(function () {
  "use strict";
  var LIT_MS = 1200;
  var BUZZ = { turn: [120], nudge: [150, 80, 150, 80, 150], owed: [60, 60, 60] };
  var players = [];
  var waiting = [];
  var playing = false;
  var seen = marked();

  function light(id) {
    var seat = document.getElementById(id);
    if (!seat) return;
    seat.classList.add("lit");
    clearTimeout(seat.dimming);
    seat.dimming = setTimeout(function () {
      seat.classList.remove("lit");
    }, LIT_MS);
  }

  function play(cue) {
    var touched = !navigator.userActivation || navigator.userActivation.hasBeenActive;
    cue.lights.forEach(light);
    if (BUZZ[cue.name] && touched && navigator.vibrate) navigator.vibrate(BUZZ[cue.name]);
    players.forEach(function (player) {
      player(cue.name, cue.flight);
    });
  }

  function playWaiting() {
    // What happens behind the TV's how-to-play waits until it can be seen.
    while (waiting.length && !playing && !document.getElementById("lesson")) {
      var cue = waiting.shift();
      play(cue);
      playing = cue.lasts > 0;
      if (playing) setTimeout(finish, cue.lasts);
    }
  }

  function finish() {
    playing = false;
    playWaiting();
  }

  // screens/events.py writes these fields.
  function fromEvent(text) {
    var field = text.split(" ");
    var flight = field[4] && { source: field[4], targets: field[5].split(","), cards: Number(field[6]), after: Number(field[7]), face: field[8] };
    var lights = (field[3].match(/\d+/g) || []).map(function (seat) {
      return "seat-" + seat;
    });
    return { number: Number(field[0]), name: field[1], lasts: Number(field[2]), lights: lights, flight: flight };
  }

  function fromElement(element) {
    var data = element.dataset;
    var shown = data.cards ? null : element.querySelector("[data-card]");
    var flight = (data.from || data.to) && { source: data.from || element.id, targets: [data.to || element.id], cards: Number(data.cards || 1), after: Number(data.after || 0), face: shown && shown.dataset.card };
    return { name: data.cue, lights: [data.lights, data.from, data.to].join(" ").match(/seat-\d+/g) || [], flight: flight };
  }

  function marked() {
    var found = {};
    var elements = document.querySelectorAll("[data-cue]");
    for (var i = 0; i < elements.length; i++) found[elements[i].id] = elements[i];
    return found;
  }

  document.addEventListener("screen", function () {
    var events = document.getElementById("events");
    // They are taken off the page, which must keep no list of past moves.
    while (events.firstChild) {
      var cue = fromEvent(events.removeChild(events.firstChild).dataset.event);
      if (cue.number > Party.latestEvent) waiting.push(cue);
    }
    Party.latestEvent = Math.max(Party.latestEvent, Number(events.dataset.latest));
    var before = seen;
    seen = marked();
    for (var id in seen) if (!before[id]) waiting.push(fromElement(seen[id]));
    playWaiting();
  });
  Party.latestEvent = Number(document.getElementById("events").dataset.latest);
  Party.onCue = function (player) {
    players.push(player);
  };
})();
