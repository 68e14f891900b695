/** @import { FieldError, ProblemDetails } from "../types.js" */

/** @typedef {{ field?: string, message: string }} Complaint It is one error to show. */

/** The API or a proxy refused a request. Status 0 means that there was no answer. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {Partial<ProblemDetails>} details
   * @param {number} [retryAfter] It is in seconds, and 0 if the server did not say.
   */
  constructor(status, { detail, code, errors }, retryAfter = 0) {
    super(detail ?? `The server answered with status ${status}. Try again.`);
    this.status = status;
    this.code = code;
    this.retryAfter = retryAfter;
    /** @type {FieldError[]} */
    this.errors = errors ?? [];
  }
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
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Returns the error of each field, or else one for the whole request.
 * @param {unknown} error
 * @returns {Complaint[]}
 */
export function complaintsOf(error) {
  return error instanceof Problem && error.errors.length > 0 ? error.errors : [{ message: messageOf(error) }];
}
