// A pasted lock is shown before it replaces anything.
import { isTyping } from "../page.js";
import { showMatrix } from "./cards.js";
import { ask, byId, latestOnly, make, word } from "./support.js";

/**
 * @param {(lock: import("./support.js").Lock) => void} use
 * @returns {(text: string) => Promise<void>} opens the preview of a text
 */
export function setUpPaste(use) {
  const [dialog, field, read] = [byId("paste"), byId("pasted"), latestOnly("read")];
  const question = (text) => ({ text, holes: 7 });

  const preview = ({ lock, counted_from: first, known }) => {
    const card = byId("reading").content.cloneNode(true);
    const about = [first === null ? "" : word(`counted-${first}`), known ? `${known.title}. ${known.note}` : ""];
    card.querySelector(".about").textContent = about.join(" ");
    card.querySelector(".digits").textContent = lock.pins.map((pin) => pin + 1).join(" ");
    if (first === null) showMatrix(card.querySelector("table"), lock);
    card.querySelector("button").onclick = () => {
      dialog.close();
      use(lock);
    };
    return card;
  };
  const refresh = async () => {
    const problem = (error) => [make("p", { className: "bad" }, field.value.trim() ? error.message : "")];
    const cards = await read(question(field.value)).then((readings) => readings?.map(preview), problem);
    if (cards) byId("readings").replaceChildren(...cards);
  };
  const open = async (text) => {
    field.value = text;
    await refresh();
    dialog.showModal();
    (dialog.querySelector(".reading button") ?? field).focus();
  };

  field.addEventListener("input", refresh);
  byId("open-paste").onclick = () => open("");
  // Text that is no lock was not meant for this page, and is passed over.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    if (!isTyping(event.target)) ask("read", question(text)).then(() => open(text), () => {});
  });
  return open;
}
