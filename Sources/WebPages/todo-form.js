import { patch, post } from "./api.js";
import { confirmed } from "./confirm.js";
import { instantOf, localParts } from "./dates.js";
import { announce, byId, select } from "./dom.js";
import { DialogForm } from "./form.js";
import { codeOf } from "./problem.js";

/** @import { LiveList } from "./list.js" */
/** @import { ToDo } from "./types.js" */

const TEXT_FIELDS = /** @type {const} */ (["title", "description", "locationName", "address"]);
/** @type {Partial<Record<string, string>>} */
const GEOCODING_QUESTIONS = {
  address_not_found: "Address not found",
  geocoder_unavailable: "The address could not be looked up",
};

const dialog = select("#todo-dialog", HTMLDialogElement);
const form = new DialogForm(dialog);
const texts = {
  title: form.input("title"),
  description: form.textArea("description"),
  locationName: form.input("locationName"),
  address: form.input("address"),
};
const hasDate = form.input("hasDate");
const due = select("[name=due]", HTMLFieldSetElement, dialog);
const dueDate = form.input("dueDate");
const dueTime = form.input("dueTime");

function revealDate() {
  due.hidden = !hasDate.checked;
  due.disabled = !hasDate.checked;
}

/** @param {ToDo} [todo] */
function fill(todo) {
  for (const name of TEXT_FIELDS) texts[name].value = todo?.[name] ?? "";
  hasDate.checked = Boolean(todo?.dueDate);
  if (!todo?.dueDate) [dueDate.value] = localParts(new Date());
  else if (todo.isAllDay) dueDate.value = todo.dueDate.slice(0, 10);
  else [dueDate.value, dueTime.value] = localParts(new Date(todo.dueDate));
  revealDate();
}

/** @returns {Record<string, string | null>} */
function read() {
  const input = Object.fromEntries(TEXT_FIELDS.map((name) => [name, texts[name].value]));
  if (!hasDate.checked) return { ...input, dueDate: null };
  return {
    ...input,
    dueDate: dueTime.value ? instantOf(`${dueDate.value}T${dueTime.value}`) : dueDate.value,
  };
}

/**
 * Calls `write(query)`, and once more if the address has no coordinate and the user saves anyway.
 * @param {(query: string) => Promise<ToDo>} write
 */
async function saveOrAsk(write) {
  try {
    return await write("");
  } catch (error) {
    const question = GEOCODING_QUESTIONS[codeOf(error) ?? ""];
    if (!question) throw error;
    const detail = `Save “${texts.address.value}” without a map position?`;
    if (await confirmed({ question, detail, yes: "Save anyway", no: "Change address" })) {
      return write("?saveAnyway=true");
    }
    texts.address.focus();
    return null;
  }
}

/**
 * Opens the form for `todo`, or for a new one, and puts what is saved into `list`.
 * @param {LiveList<ToDo>} list
 * @param {ToDo} [todo]
 */
export async function editTodo(list, todo) {
  const closed = form.open(() => saveOrAsk((query) => list.adopt(write(query))));
  byId("todo-heading").textContent = todo ? "Edit to-do" : "New to-do";
  fill(todo);
  const original = read();

  /**
   * @param {string} query
   * @returns {Promise<ToDo>}
   */
  function write(query) {
    if (!todo) return post(`todos${query}`, read());
    // Only edited fields are sent, so what someone else changed meanwhile survives.
    const edits = Object.entries(read()).filter(([name, value]) => value !== original[name]);
    return patch(`todos/${todo.id}${query}`, Object.fromEntries(edits));
  }
  if (await closed) announce("To-do saved.");
}

hasDate.onchange = revealDate;
