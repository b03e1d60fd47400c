// What has been typed or ticked in a <form data-keep="KEY"> stays in this tab until that form is sent.

/** @typedef {HTMLTextAreaElement | HTMLInputElement} Field */

/** @param {HTMLFormElement} form */
const keyOf = (form) => `draft ${form.dataset.keep}`;

/** @param {HTMLFormElement} form */
const fieldsOf = (form) => [...form.querySelectorAll("textarea[name], input[name]:not([type=hidden])")];

/** @param {Field} field */
const isTick = (field) => field.type === "checkbox";

/** @param {Field} field */
const nameOf = (field) => (isTick(field) ? `${field.name} ${field.value}` : field.name);

/** @param {string} text */
const tidy = (text) => text.replaceAll(/\r\n?/g, "\n").trim();

/**
 * The input that says what a field showed, if it has one.
 * @param {Field} field
 * @returns {HTMLInputElement | null}
 */
const wasInput = (field) => field.form.elements.namedItem(`was.${field.name}`);

/** @param {Field} field */
const savedText = (field) => wasInput(field)?.value ?? field.defaultValue;

/** @param {Field} field */
const isEdited = (field) =>
  isTick(field) ? field.checked !== field.defaultChecked : tidy(field.value) !== tidy(savedText(field));

/** @param {HTMLFormElement} form */
function remember(form) {
  const edited = fieldsOf(form).filter((field) => field.classList.toggle("edited", isEdited(field)));
  const draft = edited.map((field) => [nameOf(field), { text: field.value, was: savedText(field) }]);
  if (draft.length) sessionStorage.setItem(keyOf(form), JSON.stringify(Object.fromEntries(draft)));
  else sessionStorage.removeItem(keyOf(form));
}

/** @param {HTMLFormElement} form */
function restore(form) {
  const draft = JSON.parse(sessionStorage.getItem(keyOf(form)) ?? "{}");
  for (const field of fieldsOf(form).filter((one) => nameOf(one) in draft && !isEdited(one))) {
    const { text, was } = draft[nameOf(field)];
    // Another choice has another lock, so pins typed over one mean nothing over the other.
    if (field.closest(".figures") && was !== savedText(field)) continue;
    if (isTick(field)) field.checked = !field.defaultChecked;
    else field.value = text;
    // If it has been changed meanwhile, the server must see that this was typed over something else.
    if (wasInput(field)) wasInput(field).value = was;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  remember(form);
}

// A form that was sent is saved, or comes back with its texts, unless the answer is the page of a failure.
if (!document.getElementById("failure")) sessionStorage.removeItem(sessionStorage.getItem("sent"));
sessionStorage.removeItem("sent");

for (const form of document.querySelectorAll("form[data-keep]")) {
  restore(form);
  form.addEventListener("input", () => remember(form));
  form.addEventListener("submit", (event) => {
    const question = event.submitter?.dataset.discards;
    if (question && fieldsOf(form).some(isEdited) && !confirm(question)) event.preventDefault();
    if (!event.defaultPrevented && event.submitter?.name !== "take") sessionStorage.setItem("sent", keyOf(form));
  });
  form.addEventListener("click", ({ target }) => {
    const field = target.dataset.restore && form.elements.namedItem(target.dataset.restore);
    if (!field) return;
    field.value = savedText(field);
    field.dispatchEvent(new Event("input", { bubbles: true }));
    target.closest(".clash").remove();
  });
}

// Accept all would settle an item without what was typed on its own page.
for (const form of document.querySelectorAll("form[data-settles]")) {
  form.addEventListener("submit", (event) => {
    const hasTyping = form.dataset.settles.split(" ").some((id) => sessionStorage.getItem(`draft ${id}`));
    if (hasTyping && !confirm(form.dataset.discards)) event.preventDefault();
  });
}

// A row's button comes back to the same page, which should be where it was.
const left = JSON.parse(sessionStorage.getItem("scroll") ?? "null");
sessionStorage.removeItem("scroll");
if (left?.path === location.pathname && left.y > 0 && !location.hash) {
  document.querySelector("main > .notice")?.classList.add("floating");
  scrollTo(0, left.y);
}
addEventListener("submit", ({ target, defaultPrevented }) => {
  if (defaultPrevented || target.parentElement.matches("main")) return;
  sessionStorage.setItem("scroll", JSON.stringify({ path: location.pathname, y: scrollY }));
});
