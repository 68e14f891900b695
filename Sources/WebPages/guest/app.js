// The guest's page shows the timetable at /book, a booking at /book/{secret}, and all of hers at /book/me/{secret}.
/** @import { Booking } from "../types.js" */

import { byId, select } from "../shared/dom.js";
import { root } from "../shared/request.js";
import { load } from "../shared/states.js";
import { bookingView, findBooking, secretOf } from "./booking.js";
import { readDesk } from "./desk.js";
import { drawLook } from "./look.js";
import { linkForm, myBookings } from "./my-bookings.js";
import { timetable } from "./timetable.js";

const main = byId("view");

/** @param {HTMLElement} view */
function show(view) {
  main.replaceChildren(view);
  scrollTo(0, 0);
  view.querySelector("h2")?.focus();
}

/** @param {Booking} booking */
function showNew(booking) {
  history.pushState(null, "", new URL(`book/${secretOf(booking)}`, root));
  drawLook({ showsIntro: false });
  show(bookingView(booking, show));
}

function route() {
  document.querySelector("dialog")?.close();
  const [, secret = location.hash === "#me" ? "me" : "", guestSecret] = location.pathname
    .slice(root.pathname.length)
    .split("/");
  // Her own link stays at hand for as long as the page is open.
  if (guestSecret) select("#mine", HTMLAnchorElement).href = location.href;
  const nameDesk = () => readDesk().then(() => drawLook({ showsIntro: !secret }));
  load(main, async () => {
    if (secret === "me")
      return nameDesk().then(() => (guestSecret ? myBookings(guestSecret, showNew) : linkForm()));
    if (secret) return nameDesk().then(() => findBooking(secret, show));
    const [view] = await Promise.all([timetable(showNew), nameDesk()]);
    return view;
  });
}

// A relative icon or link would be looked for anew when the address changes.
select("[rel=icon]", HTMLLinkElement).href = new URL("page/shared/icon.svg", root).href;
select("#mine", HTMLAnchorElement).href = new URL("book/me", root).href;
addEventListener("popstate", route);
route();
