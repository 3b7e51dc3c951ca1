// What every page does.
import { call } from "./api.js";
import { attempt, say } from "./telling.js";
import { USUAL_PAPER, connectPaper } from "./outputs.js";
import { submitOnce } from "./submitting.js";

const each = (selector, act) => document.querySelectorAll(selector).forEach(act);
const paperOptions = () => JSON.parse(localStorage.paper ?? "null") ?? USUAL_PAPER;
connectPaper(paperOptions(), (options) => (localStorage.paper = JSON.stringify(options)));

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const question = submitter?.dataset.confirm ?? form.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  else if (form.id === "sharing") {
    event.preventDefault();
    const shares = submitter.value === "yes";
    attempt("Saving…", async () => {
      await call("PATCH", "/account", { shares });
      form.remove();
      return shares ? "Your picks now help other people here." : "Your picks teach only your own suggestions.";
    });
  } else if (form.dataset.busy) say(form.dataset.busy, "busy");
});
submitOnce();
addEventListener("pageshow", () => say(""));

each("[data-submit]", (input) => (input.onchange = () => input.form.requestSubmit()));
each("[data-select]", (input) => (input.onfocus = () => input.select()));
each("a[href^='javascript:']", (bookmarklet) => (bookmarklet.onclick = (event) => {
  event.preventDefault();
  say("Drag this button to your bookmarks bar. Then click it there, on a page that you want to clip.");
}));
each("time", (time) => {
  const timeStyle = "exact" in time.dataset ? "short" : undefined;
  time.textContent = new Date(time.dateTime).toLocaleString(undefined, { dateStyle: "medium", timeStyle });
});

each("form[data-drop]", (form) => {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files") && !event.preventDefault();
  addEventListener("dragover", (event) => form.classList.toggle("dropping", hasFiles(event)));
  addEventListener("dragleave", () => form.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    form.elements.files.files = event.dataTransfer.files;
    form.requestSubmit();
  });
});

addEventListener("pointerdown", ({ target }) => each(".menu[open]", (menu) => (menu.open = menu.contains(target))));
addEventListener("keydown", ({ key }) => key === "Escape" && each(".menu[open]", (menu) => (menu.open = false)));

// A part that shows progress is fetched anew, until it no longer asks for that.
for (let part; (part = document.querySelector("[data-follow]")); ) {
  await new Promise((next) => setTimeout(next, 2000));
  const html = await fetch(location.href).then((response) => response.text(), () => "");
  const later = new DOMParser().parseFromString(html, "text/html").getElementById(part.id);
  if (later && !part.querySelector(":focus-visible")) part.replaceWith(later);
}
