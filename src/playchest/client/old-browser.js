// Tells a browser that is too old so. It is in ES5, and needs nothing else of the client's.

(function () {
  // An error's cause came with the very versions that package.json names.
  if ("cause" in /** @type {any} */ (Error)("", { cause: 1 })) return;

  var wish = /^(de|fr|es)/.exec(navigator.language);
  var language = wish ? wish[0] : "en";
  var main = /** @type {HTMLElement} */ (document.querySelector("main"));
  var message = document.createElement("p");
  message.setAttribute("role", "alert");
  main.setAttribute("data-too-old", "");
  var request = new XMLHttpRequest();
  request.onload = function () {
    message.lang = language;
    message.textContent = JSON.parse(request.responseText)["trouble.old_browser"];
    main.appendChild(message);
  };
  request.open("GET", "locales/" + language + ".json");
  request.send();
})();
