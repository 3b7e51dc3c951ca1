// The buttons that print, copy and download. `request(options)` asks the API for a file.
import { attempt, download } from "./api.js";

const fields = [...document.querySelectorAll("#paper [name]")];
const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
const options = () => Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));

export const paperOptions = () => JSON.parse(localStorage.paper ?? "null") ?? { paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4" };
const remembered = paperOptions();
for (const field of fields) {
  if (field.name in remembered) field[field.type === "checkbox" ? "checked" : "value"] = remembered[field.name];
  field.onchange = () => (localStorage.paper = JSON.stringify(options()));
}

async function print(html) {
  document.querySelector("#printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "printed", className: "unseen", title: "For printing", inert: true });
  frame.sandbox = "allow-same-origin allow-modals";
  await new Promise((onload) => document.body.append(Object.assign(frame, { srcdoc: html, onload })));
  frame.contentWindow.print();
}

async function copy(text) {
  if (!navigator.clipboard) throw new Error("Browsers allow copying only over https. Download the Markdown instead.");
  await navigator.clipboard.writeText(text);
  return "Copied";
}

export function connectOutputs(request, afterwards = () => {}) {
  const outputs = {
    print: async () => print(await (await request({ ...options(), format: "html" })).text()),
    copy: async () => copy(await (await request({ ...options(), format: "md", source: false })).text()),
  };
  for (const button of document.querySelectorAll("[data-output]")) {
    const format = button.dataset.output;
    const output = outputs[format] ?? (async () => download(await request({ ...options(), format })));
    button.onclick = () => {
      button.closest(".menu")?.removeAttribute("open");
      attempt("Preparing…", () => output().then((said) => (afterwards(), said)));
    };
  }
}
