"use strict";
// What is sent when nobody sees a preview: the ticked turns, and whatever else the person asked for by its words.
{
  const oneLine = (text) => text.replace(/\s+/g, " ").trim();

  // Takes an entry that wasn't refused. Text that holds any of `keep` is brought back. Returns:
  //   session     with the turns to send, which may be none
  //   remarks     [{kind, reason, text, words}]; kind is a key of Readers.say, and words are the `keep` that matched
  //   plain       only if text was brought back: {turns} as they would be without it, and the {places} in
  //               those of each turn that is sent, or null for a turn that is new
  //   identity    what its copies share, or null
  Readers.withoutPreview = (entry, keep = []) => {
    const { session, doubts, leftOut = [] } = entry;
    const remarks = [];
    // Words from one corner of an unlabelled chat must not bring back all its replies.
    const wanted = entry.needsAuthors ? [] : keep;
    const bringsBack = (kind, text, reason) => {
      const line = wanted.length ? oneLine(text) : "";
      const words = wanted.filter((each) => line.includes(oneLine(each)));
      remarks.push(words.length ? { kind: "broughtBack", reason, words } : { kind, reason, text });
      return words.length > 0;
    };

    const ticked = [];
    const slots = session.turns.map((turn, index) => {
      const doubt = doubts[index];
      if (doubt?.send === false) return bringsBack("heldBack", turn.text, doubt.reason) ? { turn, place: null } : null;
      if (doubt) remarks.push({ kind: "keptInDoubt", reason: doubt.reason });
      return { turn, place: ticked.push(turn) - 1 };
    });
    const before = Array.from({ length: slots.length + 1 }, () => []);
    for (const { at, text, reason, whole, isUnsure } of leftOut) {
      if (!bringsBack(isUnsure ? "partHeldBack" : "leftOut", text, reason)) continue;
      const slot = slots[at];
      if (!whole || !slot) before[at].push({ turn: { text, reply: null }, place: null });
      else if (whole.length > slot.turn.text.length) slot.turn = { ...slot.turn, text: whole };
    }
    const sent = before.flatMap((added, index) => (slots[index] ? [...added, slots[index]] : added));

    const hasBroughtBack = remarks.some(({ words }) => words);
    return {
      session: { ...session, turns: sent.map(({ turn }) => turn) },
      remarks,
      plain: hasBroughtBack ? { turns: ticked, places: sent.map(({ place }) => place) } : null,
      identity: identityOf(entry),
    };
  };

  // Scripts count on a report for each of Rubric's own sessions, which are the only entries with no leftOut.
  const identityOf = ({ session, leftOut }) =>
    leftOut && session.source_id && session.turns.length ? `${session.source}:${session.source_id}` : null;
}
