// Tells a browser that is too old so. It is in ES5, and needs nothing else of the client's.

(function () {
  // An error's cause came with the very versions that package.json names.
  if ("cause" in /** @type {any} */ (Error)("", { cause: 1 })) return;

  var main = /** @type {HTMLElement} */ (document.querySelector("main"));
  var message = document.createElement("p");
  message.setAttribute("role", "alert");
  main.setAttribute("data-too-old", "");

  /** @param {string} language English stands in for one that has no folder. */
  function tellIn(language) {
    var request = new XMLHttpRequest();
    request.onload = function () {
      var found = /"trouble.old_browser": (".*")/.exec(request.responseText);
      if (!found) return language !== "en" && tellIn("en");
      message.lang = language;
      message.textContent = JSON.parse(found[1]);
      main.appendChild(message);
    };
    request.open("GET", "locales/" + language + "/common.json");
    request.send();
  }
  tellIn(navigator.language.split("-")[0].toLowerCase());
})();
