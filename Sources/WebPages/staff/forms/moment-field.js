import { field } from "../../shared/controls.js";
import { Problem } from "../../shared/problem.js";
import { desk } from "../desk/desk.js";
import { wallClock } from "../desk/wall-clock.js";

/**
 * Makes a field for an optional time, on a resource that has no `timeZone` of its own.
 * @param {string} label
 * @param {string} name
 */
export function momentField(label, name) {
  const { node, input } = field(label, { name, type: "datetime-local", max: "9999-12-31T00:00" });

  /** Returns the time as typed if the server has a zone, and else the instant in the browser's zone. */
  function read() {
    if (!input.value || desk.timeZone) return input.value || null;
    const instant = new Date(input.value).toISOString();
    if (wallClock(instant) === input.value) return instant;
    throw new Problem(422, {
      errors: [{ field: name, code: "invalid", message: "", params: { expected: "existingTime" } }],
    });
  }
  return { node, input, read };
}
