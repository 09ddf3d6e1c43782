"use strict";
// Reads files or a paste off the page's thread. docs/formats.md lists the messages.

importScripts("zip.js", "../../readers/index.js");
importScripts(...Readers.scripts.map((script) => `../../readers/${script}`));

const BATCH_SIZE = 200;
const PROGRESS_INTERVAL_MS = 100;

class Progress {
  #total;
  #done = 0;
  #lastPosted = -Infinity;

  constructor(total) {
    this.#total = total;
  }

  advance(bytes) {
    this.#done += bytes;
    if (performance.now() - this.#lastPosted >= PROGRESS_INTERVAL_MS) this.#post();
  }

  complete() {
    this.#done = this.#total;
    this.#post();
  }

  #post() {
    this.#lastPosted = performance.now();
    postMessage({ type: "progress", done: Math.min(Math.round(this.#done), this.#total), total: this.#total });
  }
}

function postConversations(entries) {
  const conversations = entries.filter((entry) => !entry.refused);
  for (let at = 0; at < conversations.length; at += BATCH_SIZE) {
    postMessage({ type: "conversations", conversations: conversations.slice(at, at + BATCH_SIZE) });
  }
}

// Returns null if the bytes aren't UTF-8. With no bytes, checks that the last character was whole.
function decode(decoder, bytes) {
  try {
    return decoder.decode(bytes, { stream: bytes !== undefined });
  } catch {
    return null;
  }
}

async function readText(upload, name, openStream, onBytes) {
  upload.open(name);
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const reader = (await openStream()).getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) {
    const text = decode(decoder, chunk.value);
    if (text === null) upload.fail("notUtf8");
    if (text === null || !upload.push(text)) return reader.cancel().catch(() => {});
    onBytes(chunk.value.length);
  }
  return postConversations(upload.close(decode(decoder) === null));
}

// onShare is told each further fraction of the zip that has been read.
async function readZip(upload, blob, depth, onShare) {
  const entries = await Zip.list(blob).catch(() => null);
  if (!entries) return upload.fail("zipDamaged");
  const chosen = upload.chooseFromZip(entries, depth);
  const total = chosen.reduce((sum, { index }) => sum + entries[index].size, 0) || 1;
  for (const { index, isZip } of chosen) {
    const entry = entries[index];
    try {
      if (isZip) await readZip(upload, await Zip.innerZip(blob, entry), depth + 1, (share) => onShare((share * entry.size) / total));
      else await readText(upload, entry.name, () => Zip.stream(blob, entry), (bytes) => onShare(bytes / total));
    } catch {
      upload.fail("zipDamaged");
    }
  }
}

async function readFile(upload, file, progress) {
  if (await Zip.isZip(file)) await readZip(upload, file, 1, (share) => progress.advance(share * file.size));
  else await readText(upload, file.name, () => file.stream(), (bytes) => progress.advance(bytes));
}

function readPaste(upload, text) {
  upload.open(null);
  upload.push(text);
  postConversations(upload.close());
}

async function report(file, read) {
  const upload = new Readers.Upload();
  try {
    await read(upload);
  } catch {
    upload.fail("unreadable");
  }
  const { notices, error } = upload.finish();
  for (const message of notices) postMessage({ type: "notice", file, message });
  if (error) postMessage({ type: "error", file, message: error });
}

self.onmessage = async ({ data: { files, text } }) => {
  if (files) {
    const progress = new Progress(Array.from(files).reduce((sum, file) => sum + file.size, 0));
    for (const file of files) await report(file.name, (upload) => readFile(upload, file, progress));
    progress.complete();
  } else {
    await report(null, (upload) => readPaste(upload, text));
  }
  postMessage({ type: "done" });
};
