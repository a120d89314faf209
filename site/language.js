// Chooses the language, loads its script and puts the page in it, all before the table shows.
// Like boot.js, whose messages it replaces, it is written in the JavaScript of 2009.
(function () {
  "use strict";

  var DRAWN_BY_NOBODY = "title, h1, #board, #board-keys"; // Python words the rest once it runs
  var root = document.documentElement;
  var build = JSON.parse(document.getElementById("build").textContent);
  var names = build.languages.names;
  var english = { tag: root.lang, dir: "ltr", text: build.text, shell: build.languages.shell };
  var preferences = navigator.languages || [navigator.language || ""];
  var loaded = {};
  loaded[english.tag] = english;

  function family(tag) {
    return tag.toLowerCase().split("-")[0];
  }

  function ofFamily(tags, tag) {
    return tags.filter(function (other) {
      return family(other) === family(tag);
    });
  }

  function preferred() {
    for (var index = 0; index < preferences.length; index++) {
      var near = ofFamily(Object.keys(names), preferences[index]);
      if (near.length) return near[Math.max(0, near.indexOf(preferences[index]))];
    }
    return english.tag;
  }

  function chosen() {
    try {
      var scope = location.pathname.replace(/[^/]*$/, "");
      var tag = JSON.parse(localStorage.getItem("spider:" + scope + ":settings")).language;
      return names.hasOwnProperty(tag) && tag;
    } catch (error) {
      return false; // nothing is stored, or storage is blocked
    }
  }

  function address(tag) {
    return build.files["locales/" + tag + ".js"].url;
  }

  function reword(selector, from, to) {
    function word(node) {
      var index = node ? from.shell.indexOf(node.nodeValue) : -1;
      if (index >= 0 && to.shell[index] !== node.nodeValue) node.nodeValue = to.shell[index];
    }
    [].forEach.call(document.querySelectorAll(selector), function (element) {
      word(element.firstChild);
      word(element.getAttributeNode("aria-label"));
      word(element.getAttributeNode("title"));
    });
  }

  function use(tag) {
    var manifest = tag === english.tag ? "manifest.json" : "manifest-" + tag + ".json";
    reword(DRAWN_BY_NOBODY, language.current, loaded[tag]);
    language.current = loaded[tag];
    root.lang = tag;
    root.dir = loaded[tag].dir;
    document.querySelector("link[rel=manifest]").href = manifest;
  }

  // The rest of the page is still to come, and is reworded as it does.
  function startIn(tag) {
    use(tag);
    var observer = new MutationObserver(rewordAll);
    function rewordAll() {
      reword(DRAWN_BY_NOBODY + ", #top *, #bottom *, #loading *", english, loaded[tag]);
    }
    observer.observe(root, { childList: true, subtree: true });
    document.addEventListener("readystatechange", function () {
      if (observer.takeRecords().length) rewordAll();
      observer.disconnect();
    });
  }

  var language = (window.spiderLanguage = {
    names: names,
    preferred: preferred(),
    current: english,
    use: use,
    // Each language's script calls this.
    offer: function (words) {
      loaded[words.tag] = words;
      if (document.readyState === "loading") startIn(words.tag);
    },
    // Tells `done` whether the language can now be used.
    load: function (tag, done) {
      if (loaded[tag]) return setTimeout(done, 0, true);
      var script = document.createElement("script");
      script.onload = script.onerror = function () {
        done(tag in loaded);
      };
      script.src = address(tag);
      document.head.appendChild(script);
    },
    // Dates and numbers follow the player's own country, where the browser names one.
    region: function () {
      var own = ofFamily([].slice.call(preferences), root.lang).join(" ");
      return (/-([A-Z]{2}|\d{3})\b/.exec(own) || ["", ""])[1];
    }
  });

  root.dir = english.dir;
  var first = chosen() || language.preferred;
  // Only a script that is written into the page holds the table back until it has run.
  if (first !== english.tag) document.write('<script src="' + address(first) + '"></script>');
})();
