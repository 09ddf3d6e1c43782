// The send bar while it is at work: progress, stopping, and what went wrong.

import { byId, showNotices } from "./dom.js";
import { Importing } from "./importing.js";
import { send } from "./send.js";

// Kept after a stop or an error, so that the same import goes on.
let importing = null;
let stopping = new AbortController();

export const isSending = () => !byId("sending").hidden;
export const stopSending = () => stopping.abort();

export function forgetSending() {
  importing = null;
  showSending(false);
  showNotices(byId("send-problems"), []);
}

function showSending(active) {
  byId("sending").hidden = !active;
  byId("send").hidden = byId("preview-panes").inert = byId("start-over").disabled = active;
}

const sentSoFar = () => `Sent ${importing.sent.toLocaleString("en")} of ${importing.total.toLocaleString("en")}`;

function showProgress() {
  const scored = importing.progress?.scored ?? 0;
  Object.assign(byId("sending-progress"), { max: importing.total, value: importing.sent });
  byId("sending-words").textContent = `${sentSoFar()}, scored ${scored.toLocaleString("en")}`;
}

/** Resolves to the page to go to, or to null if it was stopped. */
async function deliver(conversations) {
  const { postUrl, importUrl, judge } = byId("preview").dataset;
  const chosen = conversations.filter((conversation) => conversation.willBeSent);
  const isSingle = !importing && chosen.length === 1 && chosen[0].isPlain && !conversations.some((each) => each.choice());
  byId("stop-sending").hidden = isSingle;
  if (isSingle) {
    byId("sending-progress").removeAttribute("value");
    byId("sending-words").textContent = "Sending…";
    return (await send(postUrl, chosen[0].upload())).url;
  }
  importing ??= new Importing(importUrl, judge, conversations);
  stopping = new AbortController();
  byId("stop-sending").focus();
  showProgress();
  const onWait = () => (byId("sending-words").textContent = `${sentSoFar()}. Waiting for the server…`);
  if (!(await importing.run({ signal: stopping.signal, onProgress: showProgress, onWait }))) return null;
  return (importing.total === 1 && importing.progress.session_url) || importing.progress.url;
}

/** True if it all went, and the browser is on its way to the next page. */
export async function sendChosen(conversations) {
  showNotices(byId("send-problems"), []);
  showSending(true);
  let problem = null;
  try {
    const url = await deliver(conversations);
    if (url) {
      location.assign(url);
      return true;
    }
  } catch (error) {
    problem = error.message;
  }
  showSending(false);
  const rest = importing?.sent ? `${sentSoFar()}. Send the rest now, or drop the same file again later.` : "";
  showNotices(byId("send-problems"), [`${problem ?? "Stopped."} ${rest}`], problem ? "error" : "");
  return false;
}
