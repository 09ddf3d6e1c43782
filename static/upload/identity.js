// How a conversation is known when it comes again. analysis/imports/identity.py does the same, and says more.

const IGNORED = /[\s\0-\x20\x85\ufffd]+/g;
const HAS_ZONE = /(Z|[+-]\d\d:?\d\d)$|^[\d-]+$/i;
const encoder = new TextEncoder();

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(bytes) {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}

const essence = (text) => encoder.encode(text.toWellFormed().replace(IGNORED, ""));

export const byteLength = (text) => encoder.encode(text).length;
export const checksumOf = (key) => crc32(encoder.encode(key));
export const markOf = (text) => crc32(essence(text)) & 0xffff;

/** As the server reads it: a time with no zone is in UTC. */
export const startOf = ({ started_at: start }) => (start ? new Date(HAS_ZONE.test(start) ? start : `${start}Z`) : null);

export function keyOf(session, openingText) {
  if (session.source_id) return `${session.source}:${session.source_id}`;
  const opening = essence(openingText);
  const start = session.started_at ? Math.trunc(startOf(session) / 1000) : "";
  return `${session.source}~${start}.${opening.length}.${crc32(opening)}`;
}

const agree = (first, second) =>
  first.every((mark, at) => at >= second.length || mark === null || second[at] === null || mark === second[at]);

export function find(key, marks, entries) {
  const closeness = (entry) => (entry.marks.length === marks.length ? Infinity : entry.marks.length);
  return entries
    .filter((entry) => key.includes(":") || agree(entry.marks, marks))
    .reduce((best, entry) => (best && closeness(best) >= closeness(entry) ? best : entry), null);
}

export function standing(marks, entry) {
  if (!entry) return "new";
  if (entry.added_turns && !entry.session_id) return "deleted";
  if (entry.is_unticked) return "unticked";
  const agrees = agree(entry.marks, marks);
  const unchanged = entry.status === "failed" ? "failed" : "known";
  if (marks.length <= entry.added_turns) return agrees && marks.length === entry.added_turns ? unchanged : "older";
  if (entry.marks.includes(null) && !agrees) return "changed";
  return entry.added_turns ? "grown" : "new";
}
