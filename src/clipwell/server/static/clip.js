import { call } from "./api.js";
import { attempt } from "./telling.js";
import { connectOutputs } from "./outputs.js";

const { id } = document.querySelector("#clip").dataset;
connectOutputs((options) => call("GET", `/clips/${id}/export?${new URLSearchParams(options)}`));

// Only what was typed here is sent, so that a tab that was open all along undoes nothing.
const form = document.querySelector("#details");
const edited = () => [form.title, form.tags, form.notes].filter((field) => field.value !== field.defaultValue);
form.onsubmit = (event) => {
  event.preventDefault();
  const changes = edited().map((field) => [field, field.value]);
  attempt("Saving…", async () => {
    const response = await call("PATCH", `/clips/${id}`, Object.fromEntries(changes.map(([{ name }, value]) => [name, name === "tags" ? [value] : value])));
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
