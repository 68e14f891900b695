/** @import { Question } from "../types.js" */

import { field, labelled } from "./controls.js";
import { element } from "./dom.js";
import { optional } from "./words.js";

/**
 * Makes the control for one of the desk's questions. It has the name that the API gives its errors.
 * @param {Question} question
 * @param {{ answer?: string | boolean, isRequired: boolean, isForStaff?: boolean }} options
 */
export function questionField(question, { answer, isRequired, isForStaff = false }) {
  const label = isRequired || question.type === "checkbox" ? question.label : optional(question.label);
  const shared = { name: `answers.${question.name}`, required: isRequired };
  const value = typeof answer === "string" ? answer : "";
  if (question.type === "checkbox") {
    const parts = field(label, { ...shared, type: "checkbox", checked: answer === true });
    parts.node.classList.add("consent");
    // An empty box says no only if it was ticked or refused before, or if the guest herself has seen it.
    const read = () => parts.input.checked || (isForStaff && answer === undefined ? null : false);
    return { ...parts, question, read };
  }
  const choices = [...new Set(["", ...question.choices, value])];
  const options = choices.map((choice) => new Option(choice, choice, choice === value, choice === value));
  const parts =
    question.type === "choice"
      ? labelled(label, element("select", shared, ...options))
      : field(label, {
          ...shared,
          value,
          maxLength: 500,
          ...(question.type === "phone" && { type: "tel", autocomplete: "tel" }),
        });
  return { ...parts, question, read: () => parts.input.value || null };
}

/** @param {ReturnType<typeof questionField>[]} controls */
export function answersOf(controls) {
  return Object.fromEntries(controls.map(({ question, read }) => [question.name, read()]));
}
