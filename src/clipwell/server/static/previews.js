// Showing a preview in its frame.

/** `change` may work on the document before that loads anything. */
export function drawPreview(frame, html, change = () => {}) {
  const [{ contentDocument: old }, made] = [frame, new DOMParser().parseFromString(html, "text/html")];
  // The frame has the policy of the page around it. In Firefox, this one would allow none of our server's pictures.
  made.querySelector("meta[http-equiv]").remove();
  change(made);
  // Replacing the body keeps the place that the user has scrolled to.
  if (old.querySelector("article")) old.body.replaceWith(made.body);
  else old.documentElement.replaceWith(made.documentElement);
}
