// Shows how far loading has got, and says why the game cannot start. It is written in the
// JavaScript of 2009, so that a browser that is too old for start.js can still be told so.
(function () {
  "use strict";

  var DOWNLOAD_SHARE = 0.9; // of the progress bar; starting Python is the rest
  var root = document.documentElement;
  var build = JSON.parse(document.getElementById("build").textContent);

  function say(key, fields) {
    var text = window.spiderLanguage ? window.spiderLanguage.current.text : build.text;
    return text[key].replace(/\{(\w+)\}/g, function (_, name) {
      return fields[name];
    });
  }

  function whileLoading(show) {
    function showUnlessOver() {
      if (root.getAttribute("data-state") === "loading") show();
    }
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", showUnlessOver);
    else showUnlessOver();
  }

  function showProgress(share) {
    whileLoading(function () {
      var bar = document.getElementById("loading-progress");
      var done = share * DOWNLOAD_SHARE;
      var text = say(share < 1 ? "DOWNLOADING" : "STARTING", { percent: Math.floor(done * 100) });
      bar.value = done * bar.max;
      document.getElementById("loading-text").textContent = text;
    });
  }

  // `finish` may add to the panel that holds the message.
  function showFailure(key, fields, finish) {
    whileLoading(function () {
      var panel = document.getElementById("loading");
      root.setAttribute("data-state", "failed");
      panel.textContent = "";
      var message = add(panel, "p", say(key, fields));
      message.id = "loading-text";
      message.setAttribute("role", "alert");
      if (finish) finish(panel);
    });
  }

  function showFault(key, fields) {
    showFailure(key, fields, function (panel) {
      var retry = add(panel, "button", say("TRY_AGAIN"));
      retry.onclick = function () {
        window.spiderBoot.applyUpdate();
      };
      if (fields.details) add(panel, "small", say("DETAILS", fields));
      retry.focus();
    });
  }

  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  function linkToOwnTab(panel) {
    var link = add(add(panel, "p", ""), "a", location.href);
    link.href = location.href;
    link.target = "_blank";
    link.style.color = "inherit";
  }

  // The styles would mean little to such a browser.
  function showAlone(panel) {
    document.querySelector("link[rel=stylesheet]").disabled = true;
    document.body.textContent = "";
    document.body.appendChild(panel);
    panel.style.cssText = "max-width: 30em; margin: 2em auto; padding: 1em; font: 1.25em/1.5 sans-serif";
  }

  // Between them, these came with Safari 16.4, Chrome 111 and Firefox 113.
  function isRecent() {
    try {
      return new RegExp("(?<=a)b").test("ab") && CSS.supports("color", "color-mix(in srgb, red, red)");
    } catch (error) {
      return false;
    }
  }

  function canStart() {
    if (location.protocol === "file:") showFailure("OPENED_AS_FILE");
    else if (!isRecent()) showFailure("BROWSER_TOO_OLD", {}, showAlone);
    else if (typeof WebAssembly !== "object") showFault("NO_WEBASSEMBLY", {});
    else return true;
    return false;
  }

  window.spiderBoot = {
    build: build,
    canStart: canStart(),
    showProgress: showProgress,
    showFault: showFault,
    showSandboxed: function () {
      showFailure("SANDBOXED", {}, linkToOwnTab);
    },
    applyUpdate: function () {
      location.reload();
    }
  };

  // start.js explains every other failure, and gives the page a way to find its files.
  whileLoading(function () {
    var missing = !window.spiderBoot.url ? "site/start.js" : !window.spiderLanguage && "site/language.js";
    if (missing) showFault("FILE_MISSING", { details: build.files[missing].url });
  });
})();
