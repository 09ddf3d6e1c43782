import { byteLength, find, keyOf, markOf, standing, startOf } from "./identity.js";

const LABEL_LENGTH = 120;

/** A conversation that a reader found, and what the person has chosen to send of it. */
export class Conversation {
  standing = "new";
  /** The ledger's entry for it, if the server remembers it. */
  entry = null;
  picked = false;
  /** The person took its tick away, which is more than never having given it one. */
  unticked = false;
  // Marks stand for the turns that the reader would send unasked, since those are all that the command line sees.
  #offered;
  #marks;
  #key;
  #sizes;

  constructor({ tool, session, doubts }) {
    this.tool = tool;
    this.session = session;
    this.doubts = doubts;
    this.date = startOf(session);
    this.ticked = session.turns.map((_, index) => doubts[index]?.send ?? true);
    const indexes = [...session.turns.keys()];
    this.#offered = this.ticked.includes(true) ? indexes.filter((index) => this.ticked[index]) : indexes;
  }

  get key() {
    return (this.#key ??= keyOf(this.session, this.session.turns[this.#offered[0]].text));
  }

  get label() {
    const first = this.session.turns[Math.max(0, this.ticked.indexOf(true))];
    return first.text.slice(0, LABEL_LENGTH);
  }

  get tickedCount() {
    return this.ticked.reduce((sum, tick) => sum + tick, 0);
  }

  get isWanted() {
    return this.standing === "new" || this.standing === "grown";
  }

  get willBeSent() {
    return this.picked && this.ticked.includes(true);
  }

  /** Nothing is remembered of it, and nothing needs to be. */
  get isPlain() {
    return !this.entry && this.tickedCount === this.#offered.length && !this.#losesTurns;
  }

  get skipReason() {
    if (!this.isWanted) return this.standing;
    return this.unticked || this.picked ? "unticked" : "not_picked";
  }

  get #losesTurns() {
    return this.#offered.some((index, at) => !this.ticked[index] && this.entry?.marks[at] !== null);
  }

  get #allMarks() {
    return (this.#marks ??= this.#offered.map((index) => markOf(this.session.turns[index].text)));
  }

  get #tickedMarks() {
    return this.#offered.map((index, at) => (this.ticked[index] ? this.#allMarks[at] : null));
  }

  /** `entries` are the ledger's, under this conversation's key. */
  recall(entries) {
    this.entry = find(this.key, this.#allMarks, entries);
    this.standing = standing(this.#allMarks, this.entry);
    this.#offered.forEach((index, at) => this.entry?.marks[at] === null && (this.ticked[index] = false));
  }

  markSent() {
    Object.assign(this, { standing: "known", picked: false });
  }

  mentions(patterns) {
    return patterns.every((pattern) => this.session.turns.some((turn) => pattern.test(turn.text)));
  }

  /** Read and written by a model, at the ledger's rates. */
  tokens(rates) {
    this.#sizes ??= this.session.turns.map((turn) => byteLength(turn.text));
    const size = this.#sizes.reduce((sum, bytes, index) => sum + bytes * this.ticked[index], 0);
    const read = rates.per_session + rates.per_turn * this.tickedCount + Math.floor(size / rates.bytes_per_token);
    return Math.min(rates.most_read, read) + rates.written;
  }

  /** All of its text that leaves the browser. */
  upload() {
    return { ...this.session, turns: this.session.turns.filter((_, index) => this.ticked[index]) };
  }

  arrival() {
    return { session: this.upload(), key: this.key, marks: this.#tickedMarks, again: !this.isWanted };
  }

  /** What the server should remember was unticked, or null. */
  choice() {
    const isUnticked = this.isWanted && this.unticked;
    if (!isUnticked && !this.#losesTurns) return null;
    const needsMarks = this.#losesTurns || !this.session.source_id;
    return { key: this.key, marks: needsMarks ? this.#tickedMarks : [], is_unticked: isUnticked };
  }
}
