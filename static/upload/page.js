// The upload page: takes files or a paste, has them read, and moves on to the preview.

import { Conversation } from "./conversation.js";
import { byId, count, showNotices } from "./dom.js";
import { fromDrop } from "./folders.js";
import { showNewJudge } from "./judge.js";
import { showPreview } from "./preview.js";
import { read } from "./read.js";
import { sendPatiently } from "./send.js";
import { followSender } from "./sender.js";
import { forgetSending, isSending } from "./sending.js";

// A longer paste that gave nothing is a broken file, not a prompt that was taken for something else.
const LONGEST_MISTAKEN_PROMPT = 2000;

let reading = new AbortController();

function showStep(step) {
  byId("intake").hidden = step !== "intake";
  byId("preview").hidden = step !== "preview";
  scrollTo(0, 0);
}

function showReading({ done, total, found }) {
  Object.assign(byId("reading-progress"), { max: total, value: done });
  byId("reading-count").textContent = found ? `${count(found, "conversation")} so far` : "";
}

/** `gather(signal)` gives {text} or {files, paths}. */
async function readInput(gather) {
  if (isSending()) return;
  reading.abort();
  reading = new AbortController();
  const { signal } = reading;
  showStep("intake");
  showNotices(byId("read-problems"), []);
  forgetOffers();
  byId("reading-progress").removeAttribute("value");
  byId("reading-count").textContent = "";
  byId("reading").hidden = false;

  try {
    const input = await gather(signal);
    const found = await read(byId("preview").dataset.workerUrl, input, { signal, onProgress: showReading });
    if (!found) return;
    if (found.conversations.length) await openPreview(found, signal);
    else showProblems([...found.errors, ...found.notices]);
    if (!signal.aborted) offerOtherReadings(found, input, signal);
  } catch (error) {
    if (!signal.aborted) showProblems([error.message]);
  }
}

async function openPreview(found, signal) {
  // Without it, the preview would tick what the person had left out.
  const ledger = await sendPatiently(byId("preview").dataset.ledgerUrl, undefined, { signal });
  await followSender(); // so that a ledger which was another's is read again before anything is sent
  if (ledger.judge !== byId("preview").dataset.judge) await showNewJudge(ledger);
  if (signal.aborted) return;
  byId("reading").hidden = true;
  showNotices(byId("read-problems"), []);
  showPreview(found, ledger);
  showStep("preview");
  byId("preview-heading").focus();
}

/** Whatever the reader made of the input, the person can still bring back what it set aside. */
function offerOtherReadings(found, { text = "" }, signal) {
  const { conversations, withoutTurns, notices } = found;
  const offers = byId(conversations.length ? "preview-offers" : "intake-offers");
  const offer = (textContent, others) => {
    const onclick = () => {
      forgetOffers();
      openPreview({ conversations: others(), notices: [], errors: [] }, signal).catch((error) => showProblems([error.message]));
    };
    offers.append(Object.assign(document.createElement("button"), { type: "button", className: "quiet", textContent, onclick }));
  };
  const [first] = conversations;
  const mayBeOnePrompt = first ? !first.needsAuthors && (first.leftOut.length || notices.length) : text.length < LONGEST_MISTAKEN_PROMPT;
  // Taking the paste whole goes round the readers, which keep our own briefs and their answers out.
  const holdsOurText = [...found.errors, ...notices].some((message) => message.includes("Rubric's own"));
  if (text.trim() && mayBeOnePrompt && !holdsOurText) offer("My whole paste is one prompt", () => [Conversation.ofOnePrompt(text.trim())]);
  if (withoutTurns.length) offer(`Show ${count(withoutTurns.length, "skipped conversation")}`, () => [...conversations, ...withoutTurns]);
}

function forgetOffers() {
  for (const id of ["intake-offers", "preview-offers"]) byId(id).replaceChildren();
}

function showProblems(messages) {
  showStep("intake");
  byId("reading").hidden = true;
  showNotices(byId("read-problems"), messages, "error");
}

for (const id of ["files", "folder"]) {
  byId(id).addEventListener("change", ({ target }) => {
    const files = [...target.files];
    if (files.length) readInput(() => ({ files }));
    target.value = ""; // or choosing the same file again would do nothing
  });
}

byId("paste-form").addEventListener("submit", (event) => {
  event.preventDefault();
  readInput(() => ({ text: byId("pasted").value }));
});

byId("example").addEventListener("click", async ({ target }) => {
  byId("pasted").value = await (await fetch(target.dataset.url)).text();
  byId("paste-form").requestSubmit();
});

byId("cancel-reading").addEventListener("click", () => {
  reading.abort();
  byId("reading").hidden = true;
  byId("files").focus();
});

byId("start-over").addEventListener("click", () => {
  showStep("intake");
  byId("files").focus();
});

// The whole window takes a drop, because one that missed the box would make the browser open the file.
const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  readInput((signal) => fromDrop(event.dataTransfer, signal));
});

// Coming back from a report restores this page mid-send.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  forgetSending();
  showStep("intake");
});
