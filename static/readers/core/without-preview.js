"use strict";
// What is sent when nobody sees a preview: the ticked turns, and whatever else the person asked for by its words.
{
  const { say, tally } = Readers;

  Readers.WithoutPreview = class {
    #keep;
    #onUnsent;
    #reasons = { heldBack: [], partHeldBack: [], keptInDoubt: [], leftOut: [] };

    // Text that holds any of `keep` is brought back. onUnsent is told the {text, reason} of all that isn't.
    constructor({ keep = [], onUnsent = () => {} } = {}) {
      this.#keep = keep;
      this.#onUnsent = onUnsent;
    }

    // Takes what close() returned. Each entry that it gives is {session} or {refused}.
    entries(found) {
      return found.flatMap((entry) => {
        if (entry.refused) return [{ refused: entry.refused }];
        const turns = this.#turnsOf(entry);
        return turns.length ? [{ session: { ...entry.session, turns } }] : [];
      });
    }

    // What needs the person's attention.
    notices() {
      return ["heldBack", "partHeldBack", "keptInDoubt"].flatMap((kind) => this.#sentences(kind));
    }

    // What every healthy log has.
    leftOut() {
      return this.#sentences("leftOut");
    }

    #turnsOf({ session, doubts, leftOut = [] }) {
      const turns = session.turns.map((turn, index) => {
        const doubt = doubts[index];
        if (doubt?.send) this.#reasons.keptInDoubt.push(doubt.reason);
        return doubt?.send !== false || this.#bringsBack(turn.text, doubt.reason, "heldBack") ? turn : null;
      });
      const before = Array.from({ length: turns.length + 1 }, () => []);
      for (const { at, text, reason, whole, isUnsure } of leftOut) {
        if (!this.#bringsBack(text, reason, isUnsure ? "partHeldBack" : "leftOut")) continue;
        if (!whole) before[at].push({ text, reply: null });
        else if (whole.length > turns[at]?.text.length) turns[at] = { ...turns[at], text: whole };
      }
      return before.flatMap((added, index) => (turns[index] ? [...added, turns[index]] : added));
    }

    #bringsBack(text, reason, kind) {
      if (this.#keep.some((words) => text.includes(words))) return true;
      this.#reasons[kind].push(reason);
      this.#onUnsent({ text, reason });
      return false;
    }

    #sentences(kind) {
      return tally(this.#reasons[kind]).map(([reason, count]) => say[kind](count, reason));
    }
  };
}
