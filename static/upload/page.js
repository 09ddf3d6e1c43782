// The upload page: takes files or a paste, has them read, and moves on to the preview.

import { byId, count, showNotices } from "./dom.js";
import { fromDrop } from "./folders.js";
import { showPreview } from "./preview.js";
import { read } from "./read.js";
import { sendPatiently } from "./send.js";
import { forgetSending, isSending } from "./sending.js";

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
  byId("reading-progress").removeAttribute("value");
  byId("reading-count").textContent = "";
  byId("reading").hidden = false;

  try {
    const { workerUrl, ledgerUrl } = byId("preview").dataset;
    const found = await read(workerUrl, await gather(signal), { signal, onProgress: showReading });
    if (!found) return;
    if (!found.conversations.length) return showProblems([...found.errors, ...found.notices]);
    // Without it, the preview would tick what the person had left out.
    const ledger = await sendPatiently(ledgerUrl, undefined, { signal });
    if (signal.aborted) return;
    byId("reading").hidden = true;
    showPreview(found, ledger);
    showStep("preview");
    byId("preview-heading").focus();
  } catch (error) {
    if (!signal.aborted) showProblems([error.message]);
  }
}

function showProblems(messages) {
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
