// Inlined at the end of the page, where it runs before the game's scripts. It must run in any browser, however old, so
// it keeps to ES5.
(function () {
  var app = document.getElementById("app");
  var splash = app.firstElementChild;
  // A translator replaces text nodes, and the game would go on writing its forecasts to the old ones.
  app.setAttribute("translate", "no");

  /** The game puts its own screen in place of the splash or a message, if it starts after all. */
  function tell(id) {
    if (splash.parentNode !== app) return false;
    var message = document.getElementById(id);
    app.replaceChild(message, splash);
    message.removeAttribute("hidden");
    return true;
  }

  /** Also stops the scripts that have yet to run, so that half a game never touches the saves. */
  function halt(id) {
    if (tell(id)) window.stop();
  }

  function fail(event) {
    if (event.target === window) tell("start-failed");
    else if (event.target.tagName === "SCRIPT") halt("start-failed");
  }

  // These came in Safari 16.4, Firefox 115 and Chrome 111.
  if (!(window.CompressionStream && [].toSorted && CSS.supports("color", "color-mix(in srgb, red, red)"))) {
    halt("too-old");
    return;
  }
  document.querySelector("#start-failed button").onclick = function () {
    location.reload();
  };
  window.addEventListener("unhandledrejection", fail);
  window.addEventListener("error", fail, true);
  // A script waits for the style sheets before it, so by now they have come or failed.
  if (!getComputedStyle(app).getPropertyValue("--night")) return halt("start-failed");

  function isLacking(name) {
    var owner = window[name.split(".")[0]];
    var member = name.split(".")[1];
    return !owner || !(member in owner || member in Object(owner.prototype));
  }

  var polyfills = document.getElementById("polyfills");
  // Only a script that is written into the page is sure to run before the game's.
  if (polyfills.dataset.for.split(" ").some(isLacking))
    document.write(['<script src="', polyfills.content, '"></', "script>"].join(""));
})();
