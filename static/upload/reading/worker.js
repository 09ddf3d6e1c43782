"use strict";
// Reads files or a paste off the page's thread. docs/formats.md lists the messages.

importScripts("zip.js", "packed-zip.js", "zst.js", "../../readers/index.js");
importScripts(...Readers.scripts.map((script) => `../../readers/${script}`));

const BATCH_SIZE = 200;
const PROGRESS_INTERVAL_MS = 100;

class Progress {
  #total;
  #done = 0;
  #finished = 0;
  #lastPosted;

  constructor(total) {
    this.#total = total;
    this.#post();
  }

  advance(bytes) {
    this.#done += bytes;
    if (performance.now() - this.#lastPosted >= PROGRESS_INTERVAL_MS) this.#post();
  }

  // A file that was given up on counts as read.
  finishFile(size) {
    this.#finished += size;
    this.advance(this.#finished - this.#done);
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

function postInBatches(type, conversations) {
  for (let at = 0; at < conversations.length; at += BATCH_SIZE) {
    postMessage({ type, conversations: conversations.slice(at, at + BATCH_SIZE) });
  }
}

// Posts the conversations of one request. They are numbered from 0, so that a fuller copy can replace one.
class Outbox {
  #copies = new Readers.Copies();
  #posted = 0;
  #replaced = [];
  #skipped = 0;

  post(entries) {
    const found = entries.filter((entry) => !entry.refused);
    postInBatches("conversations", found.filter((entry) => entry.session.turns.length && this.#admit(entry)));
    postInBatches("withoutTurns", found.filter(({ session }) => !session.turns.length));
  }

  finish() {
    if (this.#replaced.length) postMessage({ type: "replaced", numbers: this.#replaced });
    if (this.#skipped) postMessage({ type: "notice", file: null, message: Readers.say.copies(this.#skipped) });
  }

  #admit(entry) {
    const copies = this.#copies.add(this.#posted, Readers.withoutPreview(entry));
    this.#skipped += copies.length;
    if (copies.includes(this.#posted)) return false;
    this.#replaced.push(...copies);
    this.#posted++;
    return true;
  }
}

let outbox;

// Returns null if the bytes aren't UTF-8. With no bytes, checks that the last character was whole.
function decode(decoder, bytes) {
  try {
    return decoder.decode(bytes, { stream: bytes !== undefined });
  } catch {
    return null;
  }
}

// In each of these, onShare is told every further fraction of the file that has been read.
async function readSingle(upload, { name, size, packedSize = size, isGuess }, openStream, onShare) {
  upload.open(name, isGuess);
  const { head, stream } = await Zst.peek(await openStream());
  if (!Zst.isZst(head)) return readText(upload, stream, size, onShare);
  const inflatedSize = await Zst.measure(stream, upload.mostInflated(packedSize));
  if (inflatedSize === null) upload.cannotInflate();
  else if (upload.acceptInflated(inflatedSize, packedSize))
    await readText(upload, Zst.inflate(await openStream()), inflatedSize, onShare);
}

async function readText(upload, stream, size, onShare) {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const reader = stream.getReader();
  for (let chunk; !(chunk = await reader.read()).done;) {
    const text = decode(decoder, chunk.value);
    if (text === null) upload.fail("notUtf8");
    if (text === null || !upload.push(text)) return reader.cancel().catch(() => {});
    outbox.post(upload.take());
    onShare(chunk.value.length / size);
  }
  return outbox.post(upload.close(decode(decoder) === null));
}

async function readZip(upload, { name, isGuess }, archive, depth, onShare) {
  const entries = await Zip.list(archive).catch(() => null);
  if (!entries) return upload.fail("zipDamaged", name);
  const chosen = upload.chooseFromZip(entries, depth, name, isGuess);
  await archive.keepEntries?.(entries, chosen);
  const total = chosen.reduce((sum, { index }) => sum + entries[index].size, 0) || 1;
  for (const choice of chosen) {
    const entry = { ...entries[choice.index], ...choice };
    const onEntryShare = (share) => onShare((share * entry.size) / total);
    // Unpacking a zip is one half of the work, and reading it the other.
    const onHalfShare = (share) => onEntryShare(share / 2);
    try {
      if (entry.isZip)
        await readZip(upload, entry, await Zip.innerZip(archive, entry, onHalfShare), depth + 1, onHalfShare);
      else await readSingle(upload, entry, () => Zip.stream(archive, entry), onEntryShare);
    } catch {
      upload.fail("zipDamaged", entry.name);
    }
  }
}

async function readFile(upload, { file, path, isGuess }, progress) {
  const onShare = (share) => progress.advance(share * file.size);
  try {
    if (await Zip.isZip(file)) await readZip(upload, { name: path, isGuess }, file, 1, onShare);
    else await readSingle(upload, { name: path ?? file.name, size: file.size, isGuess }, () => file.stream(), onShare);
  } catch {
    upload.fail("unreadable", path);
  }
  progress.finishFile(file.size);
}

// One upload for each loose file and one for each folder: [{name, upload, files: [{file, path, isGuess}]}].
function plan(files, paths, options) {
  const groups = new Map();
  Array.from(files).forEach((file, index) => {
    const path = (paths?.[index] ?? file.webkitRelativePath ?? "").replace(/^\.?\//, "");
    const key = path.includes("/") ? path.split("/")[0] : file;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push({ file, path });
  });
  return Array.from(groups, ([key, members]) => {
    const upload = new Readers.Upload(options);
    if (typeof key !== "string") return { name: key.name, upload, files: [{ file: key }] };
    const chosen = upload.chooseFromFolder(members.map(({ path }) => path));
    return { name: key, upload, files: chosen.map(({ index, isGuess }) => ({ ...members[index], isGuess })) };
  });
}

function report(file, upload) {
  const { notices, error } = upload.finish();
  for (const message of notices) postMessage({ type: "notice", file, message });
  if (error) postMessage({ type: "error", file, message: error });
}

async function readFiles(groups) {
  const progress = new Progress(groups.flatMap(({ files }) => files).reduce((sum, { file }) => sum + file.size, 0));
  for (const { name, upload, files } of groups) {
    for (const member of files) await readFile(upload, member, progress);
    report(name, upload);
  }
  outbox.finish();
  progress.complete();
}

function readPaste(text, options) {
  const upload = new Readers.Upload(options);
  try {
    upload.open(null);
    upload.push(text);
    outbox.post(upload.close());
  } catch {
    upload.fail("unreadable");
  }
  report(null, upload);
  outbox.finish();
}

self.onmessage = async ({ data: { files, paths, text, isOnePrompt } }) => {
  outbox = new Outbox();
  if (files) await readFiles(plan(files, paths, { isOnePrompt }));
  else readPaste(text, { isOnePrompt });
  postMessage({ type: "done" });
};
