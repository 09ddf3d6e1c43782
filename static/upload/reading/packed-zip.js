"use strict";
// A zip that is packed inside another. It can only be read from its start, and may be more than a browser will hold,
// so it is unpacked twice: once to keep its index, and once to keep the entries that were chosen.

class PackedZip {
  static #INDEX_BYTES = 32 * 1024 * 1024;
  static #BYTES_PER_BLOB = 4 * 1024 * 1024;
  size;
  #unpack;
  #onShare;
  // [{start, blob}]
  #kept = [];

  // unpack() gives a new stream of the zip's bytes.
  static async open(unpack, size, onShare) {
    const zip = Object.assign(new PackedZip(), { size });
    zip.#unpack = unpack;
    zip.#onShare = onShare;
    await zip.#keep([{ start: Math.max(0, size - PackedZip.#INDEX_BYTES), end: size }]);
    return zip;
  }

  // An entry, with its header, runs up to the next one.
  async keepEntries(entries, chosen) {
    const starts = [...new Set(entries.map(({ offset }) => offset))].sort((a, b) => a - b);
    const wanted = new Set(chosen.map(({ index }) => entries[index].offset));
    const ranges = starts.map((start, at) => ({ start, end: starts[at + 1] ?? this.size }));
    await this.#keep(ranges.filter(({ start }) => wanted.has(start) && start < this.#kept[0].start));
  }

  // As Blob.slice, for what has been kept.
  slice(from, to) {
    const end = Math.min(to, this.size);
    const { start, blob } = this.#kept.find((kept) => kept.start <= from && end <= kept.start + kept.blob.size);
    return blob.slice(from - start, end - start);
  }

  async #keep(ranges) {
    if (!ranges.length) return;
    const reader = (await this.#unpack()).getReader();
    let chunk = new Uint8Array();
    let position = 0;
    for (const { start, end } of ranges) {
      let parts = [];
      for (let held = 0; ;) {
        const part = chunk.subarray(Math.max(0, start - position), end - position);
        if (part.length) parts.push(part);
        // A blob's bytes leave the page's memory.
        if ((held += part.length) > PackedZip.#BYTES_PER_BLOB) [parts, held] = [[new Blob(parts)], 0];
        if (position + chunk.length >= end) break;
        position += chunk.length;
        chunk = (await reader.read()).value;
        if (!chunk) throw new Error("The zip is shorter than the index says.");
        this.#onShare(chunk.length / this.size / 2);
      }
      this.#kept.push({ start, blob: new Blob(parts) });
    }
    // The checksum is verified at the end of the stream.
    await (position + chunk.length < this.size ? reader.cancel() : reader.read());
  }
}
