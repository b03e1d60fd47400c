// What has been typed in a <form data-keep="KEY"> stays in this tab until that form is sent, wherever you go meanwhile.

/** @param {HTMLFormElement} form */
const keyOf = (form) => `draft ${form.dataset.keep}`;

/** @param {HTMLFormElement} form */
const fieldsOf = (form) => [...form.querySelectorAll("textarea[name]")];

/** @param {string} text */
const tidy = (text) => text.replaceAll(/\r\n?/g, "\n").trim();

/**
 * The input that says what a field showed, if it has one.
 * @param {HTMLTextAreaElement} field
 * @returns {HTMLInputElement | null}
 */
const wasInput = (field) => field.form.elements.namedItem(`was.${field.name}`);

/** @param {HTMLTextAreaElement} field */
const savedText = (field) => wasInput(field)?.value ?? field.defaultValue;

/** @param {HTMLTextAreaElement} field */
const isEdited = (field) => tidy(field.value) !== tidy(savedText(field));

/** @param {HTMLFormElement} form */
function remember(form) {
  const edited = fieldsOf(form).filter((field) => field.classList.toggle("edited", isEdited(field)));
  const draft = edited.map((field) => [field.name, { text: field.value, was: savedText(field) }]);
  if (draft.length) sessionStorage.setItem(keyOf(form), JSON.stringify(Object.fromEntries(draft)));
  else sessionStorage.removeItem(keyOf(form));
}

/** @param {HTMLFormElement} form */
function restore(form) {
  const draft = JSON.parse(sessionStorage.getItem(keyOf(form)) ?? "{}");
  for (const field of fieldsOf(form).filter((one) => one.name in draft && !isEdited(one))) {
    const { text, was } = draft[field.name];
    // Another choice has another lock, so pins typed over one mean nothing over the other.
    if (field.closest(".figures") && was !== savedText(field)) continue;
    field.value = text;
    // If it has been changed meanwhile, the server must see that this was typed over something else.
    if (wasInput(field)) wasInput(field).value = was;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  remember(form);
}

for (const form of document.querySelectorAll("form[data-keep]")) {
  restore(form);
  form.addEventListener("input", () => remember(form));
  form.addEventListener("submit", (event) => {
    const question = event.submitter?.dataset.discards;
    if (question && fieldsOf(form).some(isEdited) && !confirm(question)) event.preventDefault();
    // A refusal brings the texts back from the server.
    if (!event.defaultPrevented && event.submitter?.name !== "take") sessionStorage.removeItem(keyOf(form));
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
if (left?.path === location.pathname && !location.hash) scrollTo(0, left.y);
addEventListener("submit", ({ target, defaultPrevented }) => {
  if (defaultPrevented || target.parentElement.matches("main")) return;
  sessionStorage.setItem("scroll", JSON.stringify({ path: location.pathname, y: scrollY }));
});
