// The step between reading and sending: what will go, and the button that sends it.

import { byId, count, showNotices } from "./dom.js";
import { describe, Picker } from "./picker.js";
import { send } from "./send.js";
import { showTurns } from "./turns.js";

let conversations = [];
let open = null;
let sending = false;

const picker = new Picker({ onOpen: openConversation, onPick: refresh });
const toSend = () => conversations.filter((conversation) => conversation.willBeSent);

export function showPreview(found) {
  conversations = found.conversations.toSorted((a, b) => (b.date ?? 0) - (a.date ?? 0));
  conversations[0].picked = true;
  showNotices(byId("preview-notices"), [...found.errors, ...found.notices], "warning");
  showNotices(byId("send-problems"), []);
  picker.show(conversations);
  openConversation(conversations[0]);
}

function openConversation(conversation) {
  open = conversation;
  byId("turns-heading").textContent = describe(conversation);
  showTurns(conversation, refresh);
  refresh();
}

function refresh() {
  picker.refresh(open);
  byId("not-picked").hidden = open.picked;
  byId("exact-json").textContent = byId("exact").open ? JSON.stringify(open.upload(), null, 2) : "";
  if (sending) return;
  const chosen = toSend();
  const turns = count(chosen.reduce((sum, conversation) => sum + conversation.tickedCount, 0), "turn");
  const what = chosen.length > 1 ? `${count(chosen.length, "conversation")} (${turns})` : turns;
  Object.assign(byId("send"), { disabled: !chosen.length, textContent: chosen.length ? `Score ${what}` : "Nothing is ticked" });
}

async function sendChosen() {
  const { postUrl, listUrl } = byId("preview").dataset;
  const chosen = toSend();
  const problems = [];
  let accepted;
  sending = true;
  for (const [index, conversation] of chosen.entries()) {
    if (!conversation.willBeSent) continue; // unticked while the others were on their way
    const textContent = chosen.length > 1 ? `Sending ${index + 1} of ${chosen.length}…` : "Sending…";
    Object.assign(byId("send"), { disabled: true, textContent });
    try {
      accepted = await send(postUrl, conversation.upload());
      conversation.sent = true;
    } catch (error) {
      problems.push(error.stopsAll || chosen.length === 1 ? error.message : `“${conversation.label}”: ${error.message}`);
      if (error.stopsAll) break;
    }
  }
  sending = false;
  const sent = conversations.filter((conversation) => conversation.sent).length;
  if (!problems.length) {
    location.assign(sent === 1 ? accepted.url : listUrl);
    return;
  }
  if (sent) problems.unshift(`Sent so far, and listed under My sessions: ${count(sent, "conversation")}.`);
  showNotices(byId("send-problems"), problems, "error");
  refresh();
}

byId("exact").addEventListener("toggle", refresh);
byId("send").addEventListener("click", sendChosen);
