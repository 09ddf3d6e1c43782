// Whose history a sending goes to. Another tab can change that while this one is open.

import { byId } from "./dom.js";
import { currentPage } from "./send.js";

// Who the page was drawn for, from the first change that the person has yet to be told of.
let before = null;

/** Brings the page in line with whoever is signed in now. */
export async function followSender() {
  const page = await currentPage();
  const [shown, actual] = [byId("sender"), page.getElementById("sender")];
  if (shown.dataset.id === actual.dataset.id) return;
  // A visitor's first sending makes them a guest, as they would expect.
  if (shown.dataset.id || actual.dataset.kind !== "guest") before ??= shown.dataset.kind;
  shown.replaceWith(actual);
  document.querySelector(".site-header nav").replaceWith(page.querySelector(".site-header nav"));
}

/** What to tell the person of a change, or "" if there was none. */
export function senderNews() {
  if (!before) return "";
  const { kind, name, allowsGuests } = byId("sender").dataset;
  if (kind === "account") return `This browser is now signed in as ${name}. Press Score again to send to that history.`;
  const what = before === "guest" ? "This browser no longer has the guest’s history that it had." : "You have been signed out.";
  const asGuest = kind === "guest" || allowsGuests ? ", or press Score again to send as a guest" : "";
  return `${what} Sign in from another tab and come back${asGuest}.`;
}

export function forgetSenderNews() {
  before = null;
}

export const canSignIn = () => byId("sender").dataset.kind !== "account";
