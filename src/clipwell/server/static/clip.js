import { call } from "./api.js";
import { attempt } from "./telling.js";
import { connectOutputs } from "./outputs.js";

const { id } = document.querySelector("#clip").dataset;
connectOutputs((options) => call("GET", `/clips/${id}/export?${new URLSearchParams(options)}`));

// Only what was typed here is sent, so that a tab that was open all along undoes nothing.
const form = document.querySelector("#details");
const edited = () => [form.title, form.tags, form.notes].filter((field) => field.value !== field.defaultValue);
const asJson = (values) => Object.fromEntries(values.map(([{ name }, value]) => [name, name === "tags" ? [value] : value]));

/** After a conflict, each edited field has both texts, so that saving again loses neither. */
async function showBoth(error) {
  if (error.status !== 409) throw error;
  const clip = await (await call("GET", `/clips/${id}`)).json();
  for (const field of edited()) {
    const [theirs, ours] = [{ ...clip, tags: clip.tags.join(", ") }[field.name], field.value];
    if (theirs === field.defaultValue) continue;
    field.defaultValue = theirs;
    field.value = [theirs, ours].join({ title: " / ", tags: ", ", notes: "\n\n" }[field.name]);
  }
  throw new Error("That was changed elsewhere meanwhile. Both texts are here now: keep what you want, and save again.");
}

form.onsubmit = (event) => {
  event.preventDefault();
  const changes = edited().map((field) => [field, field.value]);
  attempt("Saving…", async () => {
    const response = await call("PATCH", `/clips/${id}`, { ...asJson(changes), before: asJson(changes.map(([field]) => [field, field.defaultValue])) }).catch(showBoth);
    const clip = await response.json();
    const stored = { ...clip, tags: clip.tags.join(", ") };
    // Each field shows what is stored, unless more has been typed into it since.
    const sent = new Map(changes);
    for (const field of [form.title, form.tags, form.notes]) {
      const isUntouched = field.value === (sent.get(field) ?? field.defaultValue);
      field.defaultValue = stored[field.name];
      if (isUntouched) field.value = stored[field.name];
    }
    document.title = `${clip.title} · clipwell`;
    return "Saved";
  });
};
document.querySelector("#retry")?.addEventListener("click", () => attempt("Trying again…", async () => {
  const { missing } = await (await call("POST", `/clips/${id}/pictures`)).json();
  if (Object.keys(missing).length) throw new Error(`Still missing: ${Object.values(missing)[0]}.`);
  location.reload();
}));
addEventListener("beforeunload", (event) => edited().length && event.preventDefault());
