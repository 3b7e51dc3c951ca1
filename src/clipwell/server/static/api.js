// Calling our API, and telling the user how it went.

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

export async function call(method, path, body, signal) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": /clipwell_csrf=(\w+)/.exec(document.cookie)?.[1] };
  const response = await fetch(`/api/v1${path}`, { method, headers, signal, body: JSON.stringify(body) }).catch((error) => {
    throw signal?.aborted ? error : new Error("The server cannot be reached. Nothing here is lost: try again in a moment.");
  });
  if (response.ok) return response;
  if (response.status === 401) throw new Error("You are logged out. Log in in another tab, then try again here.");
  if (response.status === 404) throw new Error("That is no longer there. A deleted clip can be restored from the library's “Deleted clips”.");
  const { detail } = await response.json().catch(() => ({}));
  throw new Error(detail ?? `The server answered ${response.status}. Try again in a moment.`);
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
  return `Downloaded ${link.download}`;
}
