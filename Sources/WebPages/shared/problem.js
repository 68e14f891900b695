/** @import { FieldError, ProblemDetails } from "../types.js" */
import { keyFor, t } from "./words.js";

/** The API or a proxy refused a request. Status 0 means that there was no answer. */
export class Problem extends Error {
  /**
   * What the page has no words for is said in the server's.
   * @param {number} status
   * @param {Partial<ProblemDetails>} details
   * @param {number} [retryAfter] It is in seconds, and 0 if the server did not say.
   */
  constructor(status, { detail, code, params = {}, errors = [], columns }, retryAfter = 0) {
    const key = keyFor(`problem.${code}.${params.reason}`) ?? keyFor(`problem.${code}`);
    const faults = errors.map((fault) => wordingOf(fault, fault.field)).join(" ");
    super(key ? t(key, params) : faults || (detail ?? t("shared.status", { status })));
    this.status = status;
    this.code = code;
    this.params = params;
    this.retryAfter = retryAfter;
    this.errors = errors;
    this.columns = columns;
  }
}

/**
 * @param {FieldError} fault
 * @param {string} field It is what the page calls the field.
 */
export function wordingOf({ code, params, message }, field) {
  const isPlain = code === "required" || (code === "too_long" && "limit" in params) || "min" in params;
  const key = keyFor(`fault.${params.expected ?? (isPlain && code)}`);
  return key ? t(key, { ...params, field }) : message;
}

/** @param {unknown} error */
export function isNotFound(error) {
  return error instanceof Problem && error.status === 404;
}

/** @param {unknown} error */
export function codeOf(error) {
  return error instanceof Problem ? error.code : undefined;
}

/** @param {unknown} error */
export function faultsOf(error) {
  return error instanceof Problem ? error.errors : [];
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
