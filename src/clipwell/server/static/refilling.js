// A form that is refused leads back to its page. What was typed into it is put back, so that only the fault needs mending.

const fieldsOf = (form) => [...(form?.querySelectorAll("[name]:not(button, [type=hidden], [type=password], [type=file])") ?? [])];
const stateOf = (field) => (field.type === "checkbox" ? "checked" : "value");

addEventListener("submit", ({ target: form }) => {
  const values = fieldsOf(form).map((field) => [field.name, field[stateOf(field)]]);
  sessionStorage.typed = JSON.stringify({ page: location.href, place: [...document.forms].indexOf(form), values });
});

const { page, place, values } = JSON.parse(sessionStorage.typed ?? "{}");
sessionStorage.removeItem("typed");
if (page === location.href && document.querySelector(".notice.error")) {
  for (const [index, field] of fieldsOf(document.forms[place]).entries()) {
    if (values[index]?.[0] === field.name) field[stateOf(field)] = values[index][1];
  }
}
