// Calling our API.

export async function call(method, path, body, signal) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": /clipwell_csrf=(\w+)/.exec(document.cookie)?.[1] };
  const response = await fetch(`/api/v1${path}`, { method, headers, signal, body: JSON.stringify(body) }).catch((error) => {
    throw signal?.aborted ? error : new Error("The server cannot be reached. Nothing here is lost: try again in a moment.");
  });
  if (response.ok) return response;
  if (response.status === 401) throw new Error("You are logged out. Log in in another tab, then try again here.");
  if (response.status === 404) throw new Error("That is no longer there. A deleted clip can be restored from the library's “Deleted clips”.");
  const { detail } = await response.json().catch(() => ({}));
  throw Object.assign(new Error(detail ?? `The server answered ${response.status}. Try again in a moment.`), { status: response.status });
}
