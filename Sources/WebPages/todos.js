import { patch, remove } from "./api.js";
import { confirmed } from "./confirm.js";
import { formatted } from "./dates.js";
import {
  announce,
  byId,
  deleteButton,
  element,
  errorLine,
  guarded,
  joined,
  line,
  nameButtons,
  rowButton,
} from "./dom.js";
import { by, LiveList } from "./list.js";
import { editTodo } from "./todo-form.js";

/** @import { Row } from "./list.js" */
/** @import { ToDo } from "./types.js" */

/** @type {LiveList<ToDo>} */
export const todos = new LiveList({
  path: "todos",
  label: "To-dos",
  emptyText: "Nothing to do.",
  compare: by("id"),
  makeRow: todoRow,
});
byId("todos").append(todos.node);
byId("new-todo").onclick = () => editTodo(todos);

/** @param {ToDo} todo */
async function deleteTodo({ id, title }) {
  if (!(await confirmed({ question: "Delete this to-do?", detail: title, yes: "Delete" }))) return;
  await todos.drop(id, remove(`todos/${id}`));
  announce("To-do deleted.");
}

/** @param {ToDo} todo */
function place({ locationName, address, coordinate }) {
  const position = coordinate && `${coordinate.latitude.toFixed(4)}, ${coordinate.longitude.toFixed(4)}`;
  return joined(locationName, address, position);
}

/**
 * @param {string} id
 * @returns {Row<ToDo>}
 */
function todoRow(id) {
  const checkbox = element("input", { type: "checkbox" });
  const title = element("span", { className: "title", dir: "auto" });
  const description = line("text");
  const where = line("facts");
  const when = line("facts");
  const errors = errorLine();
  const edit = rowButton("Edit", errors, () => todos.withResource(id, (todo) => editTodo(todos, todo)));
  const discard = deleteButton(errors, () => todos.withResource(id, deleteTodo));
  const node = element(
    "li",
    { className: "todo" },
    element("div", { className: "headline" }, element("label", {}, checkbox, title), edit, discard),
    description,
    when,
    where,
    errors,
  );

  checkbox.onchange = guarded(errors, async () => {
    try {
      await todos.adopt(patch(`todos/${id}`, { completed: checkbox.checked }));
    } finally {
      checkbox.checked = todos.find(id)?.completed ?? false;
    }
  });

  /** @param {ToDo} todo */
  function draw(todo) {
    checkbox.checked = todo.completed;
    title.textContent = todo.title;
    description.textContent = todo.description;
    when.textContent = todo.dueDate && `Due ${formatted(todo.dueDate, todo.isAllDay ? "day" : "minute")}`;
    where.textContent = place(todo);
    nameButtons(todo.title, edit, discard);
  }
  return { node, draw };
}
