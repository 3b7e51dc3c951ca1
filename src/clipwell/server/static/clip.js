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
    await call("PATCH", `/clips/${id}`, Object.fromEntries(changes.map(([{ name }, value]) => [name, name === "tags" ? [value] : value])));
    for (const [field, value] of changes) field.defaultValue = value;
    return "Saved";
  });
};
addEventListener("beforeunload", (event) => edited().length && event.preventDefault());
