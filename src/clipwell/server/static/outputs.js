// The buttons that print, copy and download. `request(options)` asks the API for a file.
import { PartlyDone, attempt, download, reportMissing } from "./telling.js";

const fields = [...document.querySelectorAll("#paper [name]")];
const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);
const options = () => Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));

export const USUAL_PAPER = { paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4" };

export function connectPaper(remembered, remember) {
  for (const field of fields) {
    if (field.name in remembered) field[field.type === "checkbox" ? "checked" : "value"] = remembered[field.name];
    field.onchange = () => remember(options());
  }
}

async function print(html) {
  document.querySelector("#printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "printed", className: "unseen", title: "For printing", inert: true });
  frame.sandbox = "allow-same-origin allow-modals";
  // Written, since `srcdoc` in an extension's frame on an http page brings Chromium down.
  const { contentDocument: shown } = document.body.appendChild(frame);
  shown.write(html);
  await new Promise((onload) => ((frame.onload = onload), shown.close()));
  frame.contentWindow.print();
}

/** The text is still on its way. The browser is asked at once, while it remembers the click. */
async function copy(coming) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": coming.then((text) => new Blob([text], { type: "text/plain" })) })]);
  } catch {
    // That needs https, and a page around the extension's panel may forbid it.
    const text = await coming;
    document.oncopy = (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault());
    const isCopied = document.execCommand("copy");
    document.oncopy = null;
    if (!isCopied) throw new Error("The browser does not allow copying here. Download the Markdown instead.");
  }
  return "Copied";
}

export function connectOutputs(request, afterwards = () => {}) {
  const outputs = {
    print: async () => {
      const response = await request({ ...options(), format: "html" });
      await print(await response.text());
      reportMissing(response, "It is laid out for printing");
    },
    copy: () => copy(request({ ...options(), format: "md", source: false }).then((response) => response.text())),
  };
  for (const button of document.querySelectorAll("[data-output]")) {
    const format = button.dataset.output;
    const output = outputs[format] ?? (async () => download(await request({ ...options(), format })));
    button.onclick = () => {
      const menu = button.closest(".menu");
      menu?.removeAttribute("open");
      menu?.querySelector("summary").focus();
      const failed = (error) => (error instanceof PartlyDone && afterwards(), Promise.reject(error));
      attempt("Preparing…", () => output().then((said) => (afterwards(), said), failed));
    };
  }
}
