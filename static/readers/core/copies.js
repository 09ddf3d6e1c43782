"use strict";
// Finds a session that was saved more than once. A copy is dropped only if another holds every one of its turns.
{
  // Thousands of different sessions under one id must not be compared each with each.
  const MOST_RIVALS = 50;

  // Stands for a text, so that the text needn't be kept. Two ways of saving it may differ in white space.
  function fingerprint(text) {
    const essence = text.replace(/\s+/g, "");
    let hash = 0x811c9dc5;
    for (let at = 0; at < essence.length; at++) hash = Math.imul(hash ^ essence.charCodeAt(at), 0x01000193);
    return `${essence.length}:${hash}`;
  }

  function describe({ session: { turns }, remarks }) {
    const sent = turns.map(({ text }) => fingerprint(text));
    const held = remarks.filter(({ kind }) => kind === "heldBack").map(({ text }) => fingerprint(text));
    const replyLength = turns.reduce((sum, { reply }) => sum + (reply?.length ?? 0), 0);
    return { sent, held, all: new Set([...sent, ...held]), detail: remarks.length + replyLength };
  }

  function covers(fuller, other) {
    let matched = 0;
    for (const turn of fuller.sent) if (turn === other.sent[matched]) matched++;
    return matched === other.sent.length && other.held.every((turn) => fuller.all.has(turn));
  }

  // Of two with the same turns, the one that knows more about the rest wins, and then the earlier.
  const outdoes = (earlier, later) => covers(earlier, later) && (!covers(later, earlier) || earlier.detail >= later.detail);

  Readers.Copies = class {
    #kept = new Map();

    // Takes what withoutPreview() gave, under a number of the host's choosing.
    // Returns the numbers of those that are now known to be copies: this one, or earlier ones.
    add(number, conversation) {
      const { identity } = conversation;
      if (!identity) return [];
      const arrival = { number, ...describe(conversation) };
      const rivals = this.#kept.get(identity) ?? [];
      if (rivals.some((rival) => outdoes(rival, arrival))) return [number];
      const beaten = rivals.filter((rival) => covers(arrival, rival));
      this.#kept.set(identity, [...rivals.filter((rival) => !beaten.includes(rival)), arrival].slice(-MOST_RIVALS));
      return beaten.map((rival) => rival.number);
    }
  };
}
