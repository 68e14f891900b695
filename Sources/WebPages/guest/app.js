// The guest's page shows the timetable at /book, a booking at /book/{secret}, several dates at /book/dates/{secret},
// and all of hers at /book/me/{secret}.

/** @import { Booking, Enrolment } from "../types.js" */
import { byId, select } from "../shared/dom.js";
import { root } from "../shared/request.js";
import { load, loaded } from "../shared/states.js";
import { addressOf, secretIn } from "./address.js";

import { drawLook, showIntro } from "./look.js";
import { timetable } from "./timetable.js";

const main = byId("view");
let shownPath = "";

/** @param {HTMLElement} view */
function show(view) {
  main.replaceChildren(view);
  scrollTo(0, 0);
  view.querySelector("h2")?.focus();
}

/**
 * It takes the form's place in the history, so Back leads to the timetable.
 * @param {Booking | Enrolment} made
 */
async function showNew(made) {
  history.replaceState(
    null,
    "",
    addressOf(`book/${"bookings" in made ? "dates/" : ""}${secretIn(made.url)}`),
  );
  shownPath = location.pathname;
  showIntro(false);
  if ("bookings" in made) show((await loaded(import("./enrolment.js"))).enrolmentView(made, show));
  else show((await loaded(import("./booking.js"))).bookingView(made, show));
}

function route() {
  // Only a form has opened or closed, which the timetable and the form see to.
  if (location.pathname === shownPath) return;
  shownPath = location.pathname;
  const [, first = location.hash === "#me" ? "me" : "", secret] = shownPath
    .slice(root.pathname.length)
    .split("/");
  showIntro(!first);
  // Her own link stays at hand for as long as the page is open.
  if (first === "me" && secret) select("#mine", HTMLAnchorElement).href = location.href;
  load(main, async () => {
    if (!first) return timetable(showNew);
    if (first === "dates") return (await loaded(import("./enrolment.js"))).findEnrolment(secret, show);
    if (first !== "me") return (await loaded(import("./booking.js"))).findBooking(first, show);
    const { linkForm, myBookings } = await loaded(import("./my-bookings.js"));
    return secret ? myBookings(secret, showNew) : linkForm();
  });
}

drawLook();
if (window !== parent) (await loaded(import("./frame.js"))).fitFrame();
addEventListener("popstate", route);
route();
