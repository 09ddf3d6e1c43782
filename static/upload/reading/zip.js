"use strict";
// Reads a zip's index with Blob.slice and unpacks single entries, so the pictures around the JSON are never read.
// Offsets follow PKWARE's APPNOTE.TXT, section 4.3. Every function throws if the zip is damaged.

const Zip = (() => {
  const SIGNATURE = { local: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, end64: 0x06064b50, locator64: 0x07064b50 };
  const END_BYTES = 22;
  const LOCATOR_BYTES = 20;
  const LONGEST_COMMENT = 0xffff;
  const IN_ZIP64_FIELD = 0xffffffff;
  const ZIP64_FIELD_ID = 1;
  const GZIP_HEADER = new Uint8Array([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff]);

  async function readBytes(blob, start, length) {
    const view = new DataView(await blob.slice(start, start + length).arrayBuffer());
    return {
      length: view.byteLength,
      u16: (at) => view.getUint16(at, true),
      u32: (at) => view.getUint32(at, true),
      u64: (at) => Number(view.getBigUint64(at, true)),
      text: (at, count) => new TextDecoder().decode(new Uint8Array(view.buffer, at, count)),
    };
  }

  function expect(found, signature) {
    if (found !== signature) throw new Error("The zip is damaged.");
  }

  async function isZip(blob) {
    const head = await readBytes(blob, 0, 4);
    return head.length === 4 && [SIGNATURE.local, SIGNATURE.end].includes(head.u32(0));
  }

  async function readIndex(blob) {
    const most = LOCATOR_BYTES + END_BYTES + LONGEST_COMMENT;
    const tail = await readBytes(blob, Math.max(0, blob.size - most), most);
    let end = tail.length - END_BYTES;
    while (tail.u32(end) !== SIGNATURE.end) end--;
    const locator = end - LOCATOR_BYTES;
    if (locator < 0 || tail.u32(locator) !== SIGNATURE.locator64)
      return readBytes(blob, tail.u32(end + 16), tail.u32(end + 12));
    const end64 = await readBytes(blob, tail.u64(locator + 8), 56);
    expect(end64.u32(0), SIGNATURE.end64);
    return readBytes(blob, end64.u64(48), end64.u64(40));
  }

  function readZip64Field(entry, index, from, to) {
    for (let at = from; at + 4 <= to; at += 4 + index.u16(at + 2)) {
      if (index.u16(at) !== ZIP64_FIELD_ID) continue;
      const tooLarge = ["size", "packedSize", "offset"].filter((field) => entry[field] === IN_ZIP64_FIELD);
      tooLarge.forEach((field, position) => (entry[field] = index.u64(at + 4 + 8 * position)));
    }
  }

  async function list(blob) {
    const index = await readIndex(blob);
    const entries = [];
    for (let at = 0; at < index.length;) {
      expect(index.u32(at), SIGNATURE.entry);
      const entry = {
        isEncrypted: Boolean(index.u16(at + 8) & 1),
        method: index.u16(at + 10),
        crc: index.u32(at + 16),
        packedSize: index.u32(at + 20),
        size: index.u32(at + 24),
        offset: index.u32(at + 42),
        name: index.text(at + 46, index.u16(at + 28)),
      };
      const extra = at + 46 + index.u16(at + 28);
      const comment = extra + index.u16(at + 30);
      readZip64Field(entry, index, extra, comment);
      entries.push(entry);
      at = comment + index.u16(at + 32);
    }
    return entries;
  }

  async function packed(blob, entry) {
    const header = await readBytes(blob, entry.offset, 30);
    expect(header.u32(0), SIGNATURE.local);
    const start = entry.offset + 30 + header.u16(26) + header.u16(28);
    return blob.slice(start, start + entry.packedSize);
  }

  // The limits are checked against the sizes in the index, so an entry may not outgrow its own.
  function atMost(size) {
    let left = size;
    return new TransformStream({
      transform(chunk, controller) {
        if ((left -= chunk.length) < 0) throw new Error("The entry is larger than the index says.");
        controller.enqueue(chunk);
      },
    });
  }

  async function stream(blob, entry) {
    const data = await packed(blob, entry);
    if (entry.method === 0) return data.stream();
    // Dressed as gzip, the entry has its checksum verified by the browser.
    const trailer = new DataView(new ArrayBuffer(8));
    trailer.setUint32(0, entry.crc, true);
    trailer.setUint32(4, entry.size % 2 ** 32, true);
    const gzip = new Blob([GZIP_HEADER, data, trailer]);
    return gzip.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(atMost(entry.size));
  }

  const innerZip = async (blob, entry, onShare) =>
    entry.method === 0 ? packed(blob, entry) : PackedZip.open(() => stream(blob, entry), entry.size, onShare);

  return { isZip, list, stream, innerZip };
})();
