"use strict";
// Inflates Zstandard, in the browsers whose DecompressionStream knows it.

const Zst = (() => {
  const SIGNATURE_BYTES = 4;
  // RFC 8878, section 3.1. A skippable frame's last four bits may be anything.
  const FRAME = 0xfd2fb528;
  const SKIPPABLE_FRAME = 0x184d2a50;

  // Returns a stream's first bytes, and a stream that still has them.
  async function peek(source) {
    const reader = source.getReader();
    const chunks = [];
    const head = [];
    for (let chunk; head.length < SIGNATURE_BYTES && !(chunk = await reader.read()).done;) {
      chunks.push(chunk.value);
      head.push(...chunk.value.subarray(0, SIGNATURE_BYTES));
    }
    const pull = async (controller) => {
      const chunk = chunks.shift() ?? (await reader.read()).value;
      if (chunk) controller.enqueue(chunk);
      else controller.close();
    };
    return { head, stream: new ReadableStream({ pull, cancel: () => reader.cancel() }, { highWaterMark: 0 }) };
  }

  function isZst(head) {
    const signature = head.slice(0, SIGNATURE_BYTES).reduceRight((number, byte) => number * 256 + byte, 0);
    return signature === FRAME || (signature & ~0xf) === SKIPPABLE_FRAME;
  }

  const inflate = (stream) => stream.pipeThrough(new DecompressionStream("zstd"));

  // The inflated size, counted only until it passes `most`. Null if this browser can't inflate it: the error doesn't
  // tell damage from a second frame, which DecompressionStream refuses.
  async function measure(stream, most) {
    try {
      const reader = inflate(stream).getReader();
      let size = 0;
      for (let chunk; size <= most && !(chunk = await reader.read()).done;) size += chunk.value.length;
      reader.cancel().catch(() => {});
      return size;
    } catch {
      return null;
    }
  }

  return { peek, isZst, inflate, measure };
})();
