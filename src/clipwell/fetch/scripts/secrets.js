// What a page holds for its own use, and that must not leave it. docs/extension.md promises this list.

const FACTS = /^(og:|article:|twitter:|dc\.|citation_|(description|author|date|keywords|viewport|generator)$)/i;
const KEY = /csrf|xsrf|token|nonce|secret|session|passw|api-?key|jwt/i;
const CODE = /^\s*(javascript:|[[{]\s*["{[]|[[{].{80})/is;

export function isSecret(element) {
  switch (element.localName) {
    case "script": case "noscript": case "template": case "clipwell-picker":
      return true;
    case "input":
      return /hidden|password/.test(element.type) || !element.checkVisibility();
    case "meta":
      return !element.hasAttribute("itemprop") && !FACTS.test(element.getAttribute("property") ?? element.name);
  }
}

/** A password that its owner has chosen to show is in a field like any other, so no field keeps its value. */
export function secretAttributes(element) {
  const isField = element.localName === "input" ? !/^(submit|button|reset)$/.test(element.type) : element.localName.includes("-");
  const isOwn = (name) => name.startsWith("on") || name === "srcdoc" || KEY.test(name) || (isField && name === "value");
  return element.getAttributeNames().filter((name) => isOwn(name) || (!/^(alt|title|aria-label)$/.test(name) && CODE.test(element.getAttribute(name))));
}
