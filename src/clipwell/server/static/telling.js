// Telling the user how it went, and handing over files.

const toast = document.body.appendChild(Object.assign(document.createElement("p"), { id: "toast" }));
toast.setAttribute("role", "status");
toast.onclick = () => say("");
let fading;

/** `kind` is "busy" or "error". Those stay until they are replaced. */
export function say(text, kind = "") {
  clearTimeout(fading);
  Object.assign(toast, { textContent: text, className: kind });
  if (!kind) fading = setTimeout(() => (toast.textContent = ""), 3500);
}

/** Shows progress while `work` runs, and then what it returns or why it failed. */
export async function attempt(progress, work) {
  say(progress, "busy");
  try {
    say((await work()) ?? "");
  } catch (error) {
    say(error.message, "error");
  }
}

export async function download(response) {
  const [, encoded, plain] = /filename(?:\*=utf-8''(.*)|="(.*)")/i.exec(response.headers.get("Content-Disposition"));
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(await response.blob()), download: plain ?? decodeURIComponent(encoded) }).click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  reportMissing(response, `Downloaded ${link.download}`);
  return `Downloaded ${link.download}`;
}

/** Throws if the file lacks pictures, so that the message stays. `done` says what has happened all the same. */
export function reportMissing(response, done) {
  const count = Number(response.headers.get("Clipwell-Missing-Pictures"));
  if (count) throw new PartlyDone(`${done}, without ${count} picture${count > 1 ? "s" : ""} that could not be loaded. Try again later.`);
}

export class PartlyDone extends Error {}
