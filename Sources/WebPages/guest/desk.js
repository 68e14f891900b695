// Holds what the desk says about itself, which is read before any view is drawn.
/** @import { Look } from "../types.js" */

import { request } from "../shared/request.js";

/** @type {{ name: string, sendsEmail: boolean } & Look} */
export let desk;

export async function readDesk() {
  /** @type {{ body: typeof desk }} */
  const { body } = await request("GET", "public");
  desk = body;
}
