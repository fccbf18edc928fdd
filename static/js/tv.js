// The TV's own buttons, and paging a long tally, since nobody can scroll it. ES5.
(function () {
  "use strict";
  var root = document.documentElement;
  var enter = root.requestFullscreen || root.webkitRequestFullscreen;
  var leave = document.exitFullscreen || document.webkitExitFullscreen;
  var fullScreen = document.getElementById("full-screen");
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
  document.addEventListener("screen", function () {
    showPage();
    if (!document.getElementById("lesson")) document.body.classList.remove("taught");
  });
  document.addEventListener("click", function (event) {
    if (event.target.hasAttribute("data-dismiss")) document.body.classList.add("taught");
  });

  fullScreen.hidden = !enter;
  fullScreen.addEventListener("click", function () {
    if (document.fullscreenElement || document.webkitFullscreenElement) leave.call(document);
    else enter.call(root);
  });
})();
