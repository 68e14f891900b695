// Shows what needs attention today. The events come first, and do not wait for the code of the rest.

import { element, line } from "../../shared/dom.js";
import { withQuery } from "../../shared/request.js";
import { loaded } from "../../shared/states.js";
import { t } from "../../shared/words.js";
import { can, zone } from "../desk/desk.js";
import { follow } from "../desk/live.js";
import { dayName, today } from "../desk/wall-clock.js";
import { eventRow } from "../events/row.js";
import { act } from "../forms/actions.js";
import { sectionIfAny } from "../lists/list.js";
import { screenHeader } from "../lists/parts.js";

export function todayScreen() {
  const date = element("p", { className: "detail date" });
  const drawDate = () => date.replaceChildren(dayName(today(), "long"));
  follow(date, [], drawDate);
  drawDate();
  const header = screenHeader(t("staff.today.title"), date);
  const path = () => withQuery("events", { endsAfter: "today", before: "tomorrow", timeZone: zone });
  const events = can("events:read")
    ? [sectionIfAny({ label: t("staff.events.title"), path, topics: ["event"], row: eventRow })]
    : [];
  const rest = line("placeholder", t("staff.loading"));

  act(rest, async () => {
    const { notes, tasks } = await loaded(import("./tasks.js"));
    header.after(...notes());
    rest.replaceWith(...tasks(), line("card detail all-clear", t("staff.today.allClear")));
  });
  return [header, ...events, rest];
}
