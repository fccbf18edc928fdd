// The server's clock, and the countdowns drawn from it. ES5, because old TVs run it too.
(function () {
  "use strict";
  var offsets = [];

  // A device's own time of day is never used: only how long it has been since it last heard.
  function now() {
    return performance.now() + Math.max.apply(null, offsets);
  }

  // A late message makes the server look behind, so the best of the last few is believed.
  function hear(serverMs) {
    offsets = offsets.slice(-2).concat(serverMs - performance.now());
  }

  function draw() {
    var running = document.querySelectorAll("[data-ends]");
    for (var i = 0; i < running.length; i++) {
      var left = Math.max(0, running[i].getAttribute("data-ends") - now()) / 1000;
      var whole = running[i].getAttribute("data-seconds");
      var count = String(Math.max(1, Math.ceil(left)));
      if (whole) running[i].style.transform = "scaleX(" + Math.min(1, left / whole || 0) + ")";
      else if (running[i].textContent !== count) running[i].textContent = count;
    }
  }

  hear(Number(document.body.getAttribute("data-clock")));
  setInterval(draw, 100);
  document.addEventListener("screen", draw);
  draw();
  window.Party = { clock: { now: now, hear: hear } };
})();
