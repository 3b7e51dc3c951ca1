// What every page does. The forms work without it.
import { attempt, call, download, say } from "./api.js";

const each = (selector, act) => document.querySelectorAll(selector).forEach(act);

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) event.preventDefault();
  else if (form.dataset.busy) say(form.dataset.busy, "busy");
  else if (submitter?.matches("[data-many]")) {
    event.preventDefault();
    const body = { clips: new FormData(form).getAll("clips").map(Number), format: submitter.value };
    attempt("Making the file…", async () => download(await call("POST", "/exports", body)));
  }
});
addEventListener("pageshow", () => say(""));

each("[data-submit]", (input) => (input.onchange = () => input.form.requestSubmit()));
each("[data-select]", (input) => (input.onfocus = () => input.select()));
each("[data-all]", (all) => (all.onchange = () => each("[name=clips][type=checkbox]", (box) => (box.checked = all.checked))));
each("time", (time) => (time.textContent = new Date(time.dateTime).toLocaleDateString(undefined, { dateStyle: "medium" })));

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
