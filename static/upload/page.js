// The upload page: takes files or a paste, has them read, and moves on to the preview.

import { byId, showNotices } from "./dom.js";
import { showPreview } from "./preview.js";
import { read } from "./read.js";

let reading = new AbortController();

function showStep(step) {
  byId("intake").hidden = step !== "intake";
  byId("preview").hidden = step !== "preview";
  scrollTo(0, 0);
}

async function readInput(input) {
  reading.abort();
  reading = new AbortController();
  showStep("intake");
  showNotices(byId("read-problems"), []);
  byId("reading-progress").removeAttribute("value");
  byId("reading").hidden = false;

  const found = await read(byId("preview").dataset.workerUrl, input, {
    signal: reading.signal,
    onProgress: ({ done, total }) => Object.assign(byId("reading-progress"), { max: total, value: done }),
  });
  if (!found) return;
  byId("reading").hidden = true;
  if (!found.conversations.length) {
    showNotices(byId("read-problems"), [...found.errors, ...found.notices], "error");
    return;
  }
  showPreview(found);
  showStep("preview");
  byId("preview-heading").focus();
}

byId("files").addEventListener("change", ({ target }) => {
  if (target.files.length) readInput({ files: [...target.files] });
  target.value = ""; // or choosing the same file again would do nothing
});

byId("paste-form").addEventListener("submit", (event) => {
  event.preventDefault();
  readInput({ text: byId("pasted").value });
});

byId("example").addEventListener("click", async ({ target }) => {
  byId("pasted").value = await (await fetch(target.dataset.url)).text();
  byId("paste-form").requestSubmit();
});

byId("cancel-reading").addEventListener("click", () => {
  reading.abort();
  byId("reading").hidden = true;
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
  readInput({ files: [...event.dataTransfer.files] });
});

// Coming back from a report restores this page mid-send.
addEventListener("pageshow", ({ persisted }) => persisted && showStep("intake"));
