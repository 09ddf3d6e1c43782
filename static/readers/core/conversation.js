"use strict";
// The privacy boundary. A format reports prompts and replies here, and of a reply only three facts are kept.
{
  const { limits, say, string } = Readers;
  const LONGEST_ID = 300;
  const FENCE = /^[ \t]*(```|~~~)/m;

  // Declares a tool. Its name here is its name on every page.
  Readers.origin = (source, name, kind) => {
    Readers.toolNames.set(source, name);
    return { source, kind };
  };

  Readers.replyFacts = ({ prose = "", hasCode = false, hasError = false }) => {
    const visible = Readers.unixLines(string(prose)).trim();
    const hasFence = (visible.includes("```") || visible.includes("~~~")) && FENCE.test(visible);
    return { length: Readers.codePoints(visible), has_code: Boolean(hasCode || hasFence), has_error: Boolean(hasError) };
  };

  Readers.Conversation = class {
    id;
    startedAt;
    #origin;
    #turns = [];

    // origin is {source, kind}. id is whatever stays the same when the conversation grows.
    constructor(origin, { id, startedAt } = {}) {
      this.#origin = origin;
      this.id = id;
      this.startedAt = startedAt;
    }

    // A blank prompt is no turn, but still has its place for undo().
    prompt(text, { hasAttachment = false, doubt } = {}) {
      const typed = Readers.unixLines(text).trim();
      const turn = { text: typed, hasAttachment, doubt, reply: null, counts: !Readers.isBlank(typed) };
      this.#turns.push(turn);
      return turn;
    }

    // Takes back a prompt that turned out to be a copy; what followed it joins the reply before.
    withdraw(turn) {
      turn.counts = false;
    }

    // Forgets the last prompts, and their replies with them.
    undo(count) {
      this.#turns.length = Math.max(0, this.#turns.length - count);
    }

    // Takes {prose, hasCode, hasError}.
    reply(reply) {
      const turn = this.#turns.at(-1);
      if (turn) addReply(turn, Readers.replyFacts(reply));
    }

    // {tool, session, doubts}
    finish() {
      const turns = [];
      for (const turn of this.#turns) {
        if (turn.counts) turns.push(turn);
        else if (turn.reply && turns.length) addReply(turns.at(-1), turn.reply);
      }
      const { source, kind } = this.#origin;
      const session = { source, kind };
      if (string(this.id)) session.source_id = Readers.sha256(encodeURIComponent(this.id.slice(0, LONGEST_ID).toWellFormed()));
      const startedAt = Readers.isoTime(this.startedAt);
      if (startedAt) session.started_at = startedAt;
      session.turns = turns.map(({ text, hasAttachment, reply }) =>
        hasAttachment ? { text, has_attachment: true, reply } : { text, reply },
      );
      const doubts = Object.fromEntries(turns.flatMap(({ doubt }, index) => (doubt ? [[index, doubt]] : [])));
      return { tool: Readers.toolNames.get(source), session, doubts };
    }
  };

  function addReply(turn, more) {
    turn.reply = {
      length: (turn.reply?.length ?? 0) + more.length,
      has_code: Boolean(turn.reply?.has_code || more.has_code),
      has_error: Boolean(turn.reply?.has_error || more.has_error),
    };
  }

  function overLimit(turns) {
    if (turns.length > limits.turns) return say.tooManyTurns(turns.length);
    const most = limits.sessionMegabytes * Readers.MEGABYTE;
    const total = (size) => turns.reduce((sum, turn) => sum + size(turn.text), 0);
    const units = total((text) => text.length);
    // A UTF-16 unit takes one to three bytes, so few sessions need an exact count.
    return units > most || (units * 3 > most && total(Readers.utf8Bytes) > most) ? say.tooMuchText : undefined;
  }

  // What one file gave: conversations and refusals in their order, and a count of what was skipped.
  Readers.Output = class {
    entries = [];
    skipped = {};

    add(conversation) {
      const { turns } = conversation.session;
      const reason = overLimit(turns);
      if (reason) this.refuse(reason);
      else if (turns.length) this.entries.push(conversation);
      else this.skip("noTurns");
    }

    refuse(reason) {
      this.entries.push({ refused: reason });
    }

    // cause is a key of Readers.skips.
    skip(cause, count = 1) {
      this.skipped[cause] = (this.skipped[cause] ?? 0) + count;
    }
  };

  // The `start` of a format in which every record is a whole conversation.
  Readers.wholeRecords = (read) => (output) => ({
    read: (record) => read(record, output),
    skip: (cause) => output.skip(cause === "broken" ? "brokenConversation" : cause),
  });

  // The same, for a format that only has to fill in each conversation.
  Readers.eachRecord = (origin, fill) =>
    Readers.wholeRecords((record, output) => {
      const conversation = new Readers.Conversation(origin);
      fill(record, conversation, output);
      output.add(conversation.finish());
    });
}
