"use strict";
// All that a host calls. The host turns bytes into text and opens zips; every decision and message is made here.
//
// For a plain file, and for each zip entry that chooseFromZip() names:
//   open(name), push(text) while it returns true, then close() or fail(problem).
// Last of all, finish().
{
  const { limits, problems, say, Unreadable, MEGABYTE } = Readers;
  const STORED = 0;
  const DEFLATED = 8;
  const CLUTTER = /(^|\/)(__MACOSX\/|\._|\.DS_Store$)|\/$/;
  // Tried in order. An export also holds files that the person once attached, and those stay unread.
  const WANTED_FROM_ZIP = [
    /(^|\/)conversations(-\d+)?\.json$/i,
    /(^|\/)conversations[^/]*\.zip$/i,
    /^(?!(.*\/)?(subagents\/|agent-[^/]*$)).*\.(jsonl|zip)$/i,
  ];

  function tally(items) {
    const counts = new Map();
    for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
    return [...counts];
  }

  Readers.Upload = class {
    #isZip = false;
    #expanded = 0;
    #name = null;
    #file = null;
    #conversations = 0;
    #refusals = [];
    #problems = [];
    #totals = new Readers.Output();

    // entries are {name, size, packedSize, method, isEncrypted}; depth is 1 for the outer zip.
    // Returns [{index, isZip}].
    chooseFromZip(entries, depth) {
      this.#isZip = true;
      const files = entries.map((entry, index) => ({ ...entry, index })).filter(({ name }) => !CLUTTER.test(name));
      const matches = WANTED_FROM_ZIP.map((wanted) => files.filter(({ name }) => wanted.test(name)));
      const chosen = matches.find((found) => found.length) ?? (files.length === 1 ? files : []);
      const problem = this.#zipProblem(chosen, depth);
      if (problem) {
        this.fail(problem);
        return [];
      }
      chosen.sort((a, b) => (a.name > b.name) - (a.name < b.name));
      return chosen.map(({ index, name }) => ({ index, isZip: /\.zip$/i.test(name) }));
    }

    #zipProblem(chosen, depth) {
      const size = chosen.reduce((sum, entry) => sum + entry.size, 0);
      const packedSize = chosen.reduce((sum, entry) => sum + entry.packedSize, 0);
      this.#expanded += size;
      if (depth > limits.zipDepth) return "zipTooDeep";
      if (!chosen.length) return "zipNoChats";
      if (chosen.some(({ method, isEncrypted }) => isEncrypted || ![STORED, DEFLATED].includes(method))) return "zipLocked";
      if (this.#expanded > limits.zipGigabytes * 1024 * MEGABYTE) return "zipTooLarge";
      if (size > limits.zipRatioFromMegabytes * MEGABYTE && size > packedSize * limits.zipRatio) return "zipTooLarge";
      return null;
    }

    // name is null for a paste.
    open(name) {
      this.#name = name;
      this.#file = new Readers.FileReader(name);
    }

    push(text) {
      this.#attempt(() => this.#file.push(text));
      return this.#file !== null;
    }

    // Returns the file's entries: {tool, session, doubts} or {refused}.
    close(inMidCharacter = false) {
      const output = this.#file && this.#attempt(() => this.#file.end({ inMidCharacter }));
      this.#file = null;
      if (!output) return [];
      for (const [cause, count] of Object.entries(output.skipped)) this.#totals.skip(cause, count);
      for (const entry of output.entries) {
        if (entry.refused) this.#refusals.push(entry.refused);
        else this.#conversations++;
      }
      return output.entries;
    }

    // problem is a key of Readers.problems. The open file, if there is one, gives nothing.
    fail(problem) {
      this.#giveUp(problems[problem]);
    }

    // Returns {notices, error}. There is an error when no conversation was found.
    finish() {
      const { skipped } = this.#totals;
      const skips = Object.entries(Readers.skips).filter(([cause]) => skipped[cause]);
      const counted = skips.map(([cause, sentence]) => sentence(skipped[cause]));
      if (this.#conversations) {
        const refused = tally(this.#refusals).map(([reason, count]) => say.refused(count, reason));
        return { notices: [...new Set(this.#problems), ...counted, ...refused], error: null };
      }
      const error = this.#problems[0] ?? this.#refusals[0] ?? [problems.noTurns, ...counted].join(" ");
      return { notices: [], error };
    }

    #attempt(step) {
      try {
        return step();
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        this.#giveUp(error.message);
        return null;
      }
    }

    #giveUp(message) {
      const inZip = this.#isZip && this.#file;
      const label = inZip ? `${this.#name.split("/").at(-1).replace(/[^ -~]+/g, "?").slice(-80)} in the zip: ` : "";
      this.#problems.push(label + message);
      this.#file = null;
    }
  };

  // What is sent when nobody sees a preview. Returns {entries, notices}; an entry is {session} or {refused}.
  Readers.withoutPreview = (found) => {
    const entries = found.flatMap(({ refused, session, doubts }) => {
      if (refused) return [{ refused }];
      const turns = session.turns.filter((_, index) => doubts[index]?.send !== false);
      return turns.length ? [{ session: { ...session, turns } }] : [];
    });
    const doubts = found.flatMap((entry) => Object.values(entry.doubts ?? {}));
    const notices = (send, sentence) =>
      tally(doubts.filter((doubt) => doubt.send === send).map(({ reason }) => reason))
        .map(([reason, count]) => sentence(count, reason));
    return { entries, notices: [...notices(false, say.heldBack), ...notices(true, say.keptInDoubt)] };
  };
}
