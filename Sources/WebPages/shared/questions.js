/** @import { Question } from "../types.js" */

import { field, labelled } from "./controls.js";
import { element } from "./dom.js";
import { optional } from "./words.js";

/**
 * Makes the control for one of the desk's questions. It has the name that the API gives its errors.
 * @param {Question} question
 * @param {{ answer?: string | boolean, isRequired: boolean }} options
 */
export function questionField(question, { answer, isRequired }) {
  const label = isRequired || question.type === "checkbox" ? question.label : optional(question.label);
  const shared = { name: `answers.${question.name}`, required: isRequired };
  const value = typeof answer === "string" ? answer : "";
  if (question.type === "checkbox") {
    const parts = field(label, { ...shared, type: "checkbox", checked: answer === true });
    parts.node.classList.add("consent");
    return { ...parts, question, read: () => parts.input.checked };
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
