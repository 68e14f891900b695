/** @import { Channel } from "../../types.js" */

import { announce } from "../../shared/dom.js";
import { request, withQuery } from "../../shared/request.js";
import { t } from "../../shared/words.js";

export async function readChannels() {
  /** @type {{ body: Channel[] }} */
  const { body } = await request("GET", "channels");
  return body;
}

/** Leaves out those that are no longer set up. */
export async function usableChannels() {
  return (await readChannels()).filter(({ kind }) => kind !== "missing");
}

export async function resendAll() {
  let count = 0;
  for (const { name } of await usableChannels()) {
    /** @type {{ body: { resentCount: number } }} */
    const { body } = await request("POST", withQuery("messages/resend", { channel: name }));
    count += body.resentCount;
  }
  announce(t("staff.messages.resending", { count }));
}
