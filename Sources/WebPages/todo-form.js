import { patch, post } from "./api.js";
import { confirmed } from "./confirm.js";
import { instantOf, localParts } from "./dates.js";
import { announce, byId } from "./dom.js";
import { DialogForm } from "./form.js";

const TEXT_FIELDS = ["title", "description", "locationName", "address"];
const GEOCODING_QUESTIONS = {
  address_not_found: "Address not found",
  geocoder_unavailable: "The address could not be looked up",
};

const form = new DialogForm(byId("todo-dialog"));
const { hasDate, due, dueDate, dueTime } = form.fields;

function revealDate() {
  due.hidden = !hasDate.checked;
  due.disabled = !hasDate.checked;
}

function fill(todo) {
  for (const name of TEXT_FIELDS) form.fields[name].value = todo?.[name] ?? "";
  hasDate.checked = Boolean(todo?.dueDate);
  if (!hasDate.checked) [dueDate.value] = localParts(new Date());
  else if (todo.isAllDay) dueDate.value = todo.dueDate.slice(0, 10);
  else [dueDate.value, dueTime.value] = localParts(new Date(todo.dueDate));
  revealDate();
}

function read() {
  const input = Object.fromEntries(TEXT_FIELDS.map((name) => [name, form.fields[name].value]));
  if (!hasDate.checked) return { ...input, dueDate: null };
  return {
    ...input,
    dueDate: dueTime.value ? instantOf(`${dueDate.value}T${dueTime.value}`) : dueDate.value,
  };
}

/** Calls `write(query)`, and once more if the address has no coordinate and the user saves anyway. */
async function saveOrAsk(write) {
  try {
    return await write("");
  } catch (problem) {
    const question = GEOCODING_QUESTIONS[problem.code];
    if (!question) throw problem;
    const detail = `Save “${form.fields.address.value}” without a map position?`;
    if (await confirmed({ question, detail, yes: "Save anyway", no: "Change address" })) {
      return write("?saveAnyway=true");
    }
    form.fields.address.focus();
    return null;
  }
}

/** Opens the form for `todo`, or for a new one, and puts what is saved into `list`. */
export async function editTodo(list, todo) {
  const closed = form.open(() => saveOrAsk((query) => list.adopt(write(query))));
  byId("todo-heading").textContent = todo ? "Edit to-do" : "New to-do";
  fill(todo);
  const original = read();

  function write(query) {
    if (!todo) return post(`todos${query}`, read());
    // Only edited fields are sent, so what someone else changed meanwhile survives.
    const edits = Object.entries(read()).filter(([name, value]) => value !== original[name]);
    return patch(`todos/${todo.id}${query}`, Object.fromEntries(edits));
  }
  if (await closed) announce("To-do saved.");
}

hasDate.onchange = revealDate;
