// @ts-check
// Choosing a new watch's alert in the panel.

/**
 * @typedef {object} WatchAlerts
 * @property {string[]} alerts Those that are on, in words.
 * @property {string[]} alert_choices Those that suit what was picked.
 */

/** @type {Record<string, {label: string, placeholder?: string}>} A choice with a placeholder takes a value. */
const CHOICES = {
  change: { label: "On any change" },
  below: { label: "When it falls below", placeholder: "Number" },
  drop: { label: "When it drops by", placeholder: "Percent" },
  "new-items": { label: "On new items" },
  phrase: { label: "When a phrase comes or goes", placeholder: "Phrase" },
};

/** @param {string} id */
const findAlertPart = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export function hideAlerts() {
  findAlertPart("alerts").hidden = true;
}

/**
 * Shows which alerts a watch has, and offers the others that suit it.
 * @param {WatchAlerts} watch
 * @param {(choice: {alert: string, value: string}) => void} choose
 */
export function showAlerts(watch, choose) {
  const select = /** @type {HTMLSelectElement} */ (findAlertPart("alert-choice"));
  const input = /** @type {HTMLInputElement} */ (findAlertPart("alert-value"));
  const button = findAlertPart("set-alert");

  function showInput() {
    const placeholder = CHOICES[select.value]?.placeholder ?? "";
    input.value = "";
    input.placeholder = placeholder;
    input.hidden = !placeholder;
    button.hidden = !placeholder;
  }

  const submit = () => choose({ alert: select.value, value: input.value });
  const prompt = new Option("Choose another alert…", "");
  prompt.hidden = true;
  select.replaceChildren(prompt, ...watch.alert_choices.map((name) => new Option(CHOICES[name].label, name)));
  select.value = "";
  select.onchange = () => {
    showInput();
    if (input.hidden) submit();
  };
  button.onclick = submit;
  input.onkeydown = (event) => {
    if (event.key === "Enter") submit();
  };
  showInput();
  findAlertPart("alerts-on").textContent = watch.alerts.join(", ");
  findAlertPart("alerts").hidden = false;
}
