// Hosting from the table, for a laptop whose one screen is on the TV.
(() => {
  "use strict";
  const sheet = document.getElementById("host-frame");
  const frame = sheet.querySelector("iframe");

  document.getElementById("open-host").addEventListener("click", () => {
    frame.contentWindow.location.replace(frame.dataset.src);
    sheet.showModal();
  });
  // Browsers want a click for sound and full screen, and this one will do.
  document.addEventListener("click", ({ target }) => {
    const begin = document.getElementById("begin");
    if (target.closest(".poster .start") && !begin.hidden) begin.click();
  });
  // The rest of a double click lands on the backdrop, and must not close it again.
  sheet.addEventListener("click", ({ detail }) => detail > 1 || sheet.close());
  // Shut, it must not pass for a host who is at the controls.
  sheet.addEventListener("close", () => frame.contentWindow.location.replace("about:blank"));
})();
