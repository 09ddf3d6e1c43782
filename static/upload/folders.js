// Lists the files of a drop, with those in its folders. The reader decides which of them to open.

async function* walk(entry, signal) {
  if (entry.isFile) {
    yield entry;
    return;
  }
  const reader = entry.createReader();
  // Each call gives only the next hundred or so.
  for (let entries; !signal.aborted && (entries = await new Promise(reader.readEntries.bind(reader))).length; ) {
    for (const child of entries) yield* walk(child, signal);
  }
}

/** Gives {files, paths}. Call it during the drop, since the browser empties the transfer afterwards. */
export async function fromDrop(transfer, signal) {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  const dropped = items.map((item) => ({ top: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found = dropped.filter(({ top }) => !top?.isDirectory).map(({ file }) => ({ file, path: file.name }));
  for (const { top } of dropped.filter(({ top }) => top?.isDirectory)) {
    for await (const entry of walk(top, signal)) {
      // An agent that is at work may delete a file between the listing and now.
      found.push(new Promise(entry.file.bind(entry)).then((file) => ({ file, path: entry.fullPath }), () => null));
    }
  }
  const present = (await Promise.all(found)).filter(Boolean);
  if (!present.length) throw new Error("That folder is empty.");
  return { files: present.map(({ file }) => file), paths: present.map(({ path }) => path) };
}
