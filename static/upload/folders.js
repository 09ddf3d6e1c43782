// Which files of a folder are read. analysis/imports/folders.py does the same, and says why.

const PASSED_OVER = /^(subagents|tool-results|node_modules|\.git|\.venv|__MACOSX)$/;
const CLUTTER = /(^|\/)(\._[^/]*|agent-[^/]*\.jsonl)$/i;
const EXPORT = /(^|\/)conversations(-\d+)?\.json$/i;
const LOG = /(\.(jsonl?|zip)|(^|\/)agent-transcripts\/.*\.txt|(^|\/)\.specstory\/history\/.*\.md|(^|\/)\.aider\.chat\.history\.md)$/i;
const TEXT = /\.(md|txt)$/i;

const parent = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** `found` are {path, open}, where a path starts with the folder's name. Resolves to {files, notices}. */
async function choose(found) {
  const all = found.filter(({ path }) => !CLUTTER.test(path) && !path.split("/").slice(1, -1).some((name) => PASSED_OVER.test(name)));
  const exports = [...new Set(all.filter(({ path }) => EXPORT.test(path)).map(({ path }) => parent(path)))];
  const logs = all.filter(({ path }) => EXPORT.test(path) || (LOG.test(path) && !exports.some((folder) => path.startsWith(folder))));
  const chosen = logs.length ? logs : all.filter(({ path }) => TEXT.test(path));
  if (!chosen.length) return { files: [], notices: ["The folder holds no export, log or saved chat."] };

  chosen.sort((a, b) => (a.path > b.path) - (a.path < b.path));
  const files = (await Promise.all(chosen.map(({ open }) => open().catch(() => null)))).filter(Boolean);
  const unread = all.filter(({ path }) => LOG.test(path) || TEXT.test(path)).length - files.length;
  const notice = `Other files in the folder that were not read: ${unread.toLocaleString("en")}. If one is a chat, choose it directly.`;
  return { files, notices: unread ? [notice] : [] };
}

async function* walk(folder, signal) {
  const reader = folder.createReader();
  // Each call gives only the next hundred or so.
  for (let entries; !signal.aborted && (entries = await new Promise(reader.readEntries.bind(reader))).length; ) {
    for (const entry of entries) {
      if (entry.isFile) yield { path: entry.fullPath.slice(1), open: () => new Promise(entry.file.bind(entry)) };
      else if (!PASSED_OVER.test(entry.name)) yield* walk(entry, signal);
    }
  }
}

export const fromChosenFolder = (files) =>
  choose(files.map((file) => ({ path: file.webkitRelativePath, open: async () => file })));

/** Call it during the drop, since the browser empties the transfer afterwards. */
export async function fromDrop(transfer, signal) {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const parts = [];
  for (const { entry, file } of dropped) {
    if (!entry?.isDirectory) {
      parts.push({ files: [file], notices: [] });
      continue;
    }
    const found = [];
    for await (const each of walk(entry, signal)) found.push(each);
    parts.push(await choose(found));
  }
  return { files: parts.flatMap((part) => part.files), notices: parts.flatMap((part) => part.notices) };
}
