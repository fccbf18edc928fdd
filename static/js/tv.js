// What a TV does by itself, since nobody can scroll one. ES5.
(function () {
  "use strict";
  var page = 0;

  function showPage() {
    var tally = document.getElementById("tally");
    if (!tally || !tally.lastElementChild) return;
    var line = tally.lastElementChild.offsetHeight;
    var step = Math.max(1, Math.floor(tally.clientHeight / line) - 1) * line;
    var pages = 1 + Math.ceil((tally.scrollHeight - tally.clientHeight) / step);
    tally.scrollTop = (page % pages) * step;
  }

  setInterval(function () {
    page += 1;
    showPage();
  }, 5000);
  document.addEventListener("screen", showPage);
})();
