// What has been typed or ticked in a <form data-keep="KEY"> is its draft. That stays in this tab until the server has
// confirmed the form, also for a field that the page does not show just now.

/** @typedef {HTMLTextAreaElement | HTMLInputElement} Field */

/**
 * @typedef {object} Edit One field of a draft.
 * @property {string} text
 * @property {string} was What the field showed before it was typed in.
 * @property {string} [label] A tick's words.
 * @property {string} [version] Of what the page showed.
 * @property {string | null} [choice] Which of an item's choices the page showed.
 */

/** @param {HTMLFormElement} form */
const keyOf = (form) => `draft ${form.dataset.keep}`;

/**
 * @param {HTMLFormElement} form
 * @returns {Record<string, Edit>}
 */
const draftOf = (form) => JSON.parse(sessionStorage.getItem(keyOf(form)) ?? "{}");

/**
 * @param {HTMLFormElement} form
 * @returns {Field[]}
 */
const fieldsOf = (form) => [...form.querySelectorAll("textarea[name], input[name]:not([type=hidden], [type=file])")];

/** @param {HTMLFormElement} form */
const versionOf = (form) => form.elements.namedItem("version")?.value;

/** @param {HTMLFormElement} form */
const choiceOf = (form) => new URL(form.action).searchParams.get("choice");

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

/**
 * A form that was refused comes back filled in, so a field's first text is not always the saved one.
 * @param {Field} field
 */
const savedText = (field) => wasInput(field)?.value ?? field.dataset.saved ?? field.defaultValue;

/** @param {Field} field */
const isEdited = (field) => (isTick(field) ? field.checked : tidy(field.value) !== tidy(savedText(field)));

const hasComeBack = () => performance.getEntriesByType("navigation")[0].type === "back_forward";

/** @param {Field} field */
function remember(field) {
  const { form } = field;
  const draft = draftOf(form);
  field.classList.toggle("edited", isEdited(field));
  if (isEdited(field)) {
    const label = isTick(field) ? field.labels[0].textContent.trim() : undefined;
    const shown = { was: savedText(field), version: versionOf(form), choice: choiceOf(form) };
    draft[nameOf(field)] = { text: field.value, label, ...shown };
  } else {
    delete draft[nameOf(field)];
  }

  if (Object.keys(draft).length > 0) sessionStorage.setItem(keyOf(form), JSON.stringify(draft));
  else sessionStorage.removeItem(keyOf(form));
}

/**
 * @param {Field} field
 * @param {Edit} edit
 */
function restoreField(field, edit) {
  // Another choice has another lock, so pins typed over one mean nothing over the other.
  if (field.closest(".figures") && edit.was !== savedText(field)) return;

  // If the text has been changed meanwhile, the server must see that this was typed over something else.
  // Another choice starts from another text too, but there nobody has changed anything.
  const isOnlyAnotherChoice = edit.version === versionOf(field.form) && edit.choice !== choiceOf(field.form);
  const isSavedByNow = tidy(edit.text) === tidy(savedText(field));
  if (wasInput(field) && !isOnlyAnotherChoice && !isSavedByNow) wasInput(field).value = edit.was;

  if (isTick(field)) field.checked = true;
  else field.value = edit.text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Lists the ticks that the filter hides, so that they are seen, can be taken off, and are sent with the form.
 * @param {HTMLFormElement} form
 */
function showHiddenTicks(form) {
  const list = form.querySelector("[data-hidden-ticks]");
  if (!list) return;

  const shown = new Set(fieldsOf(form).map(nameOf));
  for (const [name, { text, label }] of Object.entries(draftOf(form))) {
    if (shown.has(name) || label === undefined) continue;
    const row = list.querySelector("template").content.cloneNode(true);
    row.querySelector("input").value = text;
    row.querySelector("span").textContent = label;
    list.querySelector("ul").append(row);
    list.hidden = false;
  }
}

/** @param {HTMLFormElement} form */
function restore(form) {
  showHiddenTicks(form);
  const draft = draftOf(form);
  for (const field of fieldsOf(form)) {
    // A refused form that is come back to may have been mended and saved since.
    if (isEdited(field) && !hasComeBack()) remember(field);
    else if (nameOf(field) in draft) restoreField(field, draft[nameOf(field)]);
  }
}

/** Whether this page is the server's answer that a form was taken. An old page that is come back to is none. */
function isConfirmation() {
  if (hasComeBack()) return false;
  const [{ redirectCount }] = performance.getEntriesByType("navigation");
  const isLedOnToANotice = redirectCount > 0 && document.querySelector("main > .notice") !== null;
  return isLedOnToANotice || document.getElementById("receipts") !== null;
}

if (isConfirmation()) sessionStorage.removeItem(sessionStorage.getItem("sent"));
sessionStorage.removeItem("sent");
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) sessionStorage.removeItem("sent");
});

for (const form of document.querySelectorAll("form[data-keep]")) {
  form.addEventListener("input", ({ target }) => {
    for (const field of fieldsOf(form)) {
      if (field === target || isEdited(field)) remember(field);
    }
  });
  restore(form);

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
