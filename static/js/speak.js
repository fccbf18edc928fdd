// Tells a screen reader what is new. Chatter (`data-speak="low"`) is thinned, never queued. ES5.
(function () {
  "use strict";
  var CHATTER_MS = 2500;
  var spoken = document.getElementById("spoken");
  var said = sentences();
  var quietFrom = 0;
  var chatter = null;
  var wipe = null;

  function words(node) {
    if (node.nodeType !== 1) return node.textContent;
    if (node.hasAttribute("aria-label")) return " " + node.getAttribute("aria-label") + " ";
    var text = Array.prototype.map.call(node.childNodes, words).join("");
    return /^(P|H2)$/.test(node.tagName) ? text + " " : text;
  }

  function sentences() {
    return Array.prototype.map.call(document.querySelectorAll("[data-speak]"), function (element) {
      var text = words(element).replace(/\s+/g, " ").trim();
      return { text: text, low: element.getAttribute("data-speak") === "low" };
    });
  }

  function say(text) {
    spoken.textContent = text;
    quietFrom = performance.now() + CHATTER_MS;
    // So that the same words can be news again, and no past take stays on the page.
    clearTimeout(wipe);
    wipe = setTimeout(function () {
      spoken.textContent = "";
    }, CHATTER_MS - 100);
  }

  function textOf(sentence) {
    return sentence.text;
  }

  document.addEventListener("screen", function () {
    var before = said.map(textOf);
    said = sentences();
    var news = said.filter(function (sentence) {
      return sentence.text && before.indexOf(sentence.text) < 0;
    });
    if (!news.length) return;
    var urgent = news.some(function (sentence) {
      return !sentence.low;
    });
    var text = news.map(textOf).join(". ");
    clearTimeout(chatter);
    if (urgent) say(text);
    else chatter = setTimeout(say, Math.max(0, quietFrom - performance.now()), text);
  });
})();
