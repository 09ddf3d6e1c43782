const LABEL_LENGTH = 120;

/** A conversation that a reader found, and what the person has chosen to send of it. */
export class Conversation {
  constructor({ tool, session, doubts }) {
    this.tool = tool;
    this.session = session;
    this.doubts = doubts;
    this.ticked = session.turns.map((_, index) => doubts[index]?.send ?? true);
    this.picked = false;
    this.sent = false;
  }

  get label() {
    const first = this.session.turns[Math.max(0, this.ticked.indexOf(true))];
    return first.text.slice(0, LABEL_LENGTH);
  }

  get date() {
    return this.session.started_at ? new Date(this.session.started_at) : null;
  }

  get tickedCount() {
    return this.ticked.filter(Boolean).length;
  }

  get willBeSent() {
    return this.picked && !this.sent && this.ticked.includes(true);
  }

  mentions(lowerCaseWords) {
    return this.session.turns.some((turn) => turn.text.toLowerCase().includes(lowerCaseWords));
  }

  /** The whole of what leaves the browser. */
  upload() {
    return { ...this.session, turns: this.session.turns.filter((_, index) => this.ticked[index]) };
  }
}
