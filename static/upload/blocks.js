// Pasted text in blocks, as the person says who wrote each. A block is {author, text, hasCode}, and its author is
// "person", "model", or null for text that is neither's or not yet known.

const MOST_CUTS = 400;
const CUTS = [/\n\s*(?=\S)/g, /(?:[.?!]\s+|[。？！])(?=\S)/g];

/** The offsets at which a text can be split: after its lines, or in one line after its sentences. */
export function cutsIn(text) {
  for (const pattern of CUTS) {
    const cuts = [];
    for (const { 0: gap, index } of text.matchAll(pattern)) if (cuts.push(index + gap.length) === MOST_CUTS) break;
    if (cuts.length) return cuts;
  }
  return [];
}

export class Blocks {
  #earlier = [];
  #wasEdited = false;

  constructor(list) {
    this.list = list;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** Each of the person's blocks, with the three facts about what the model wrote after it. */
  get turns() {
    const turns = [];
    for (const { author, text, hasCode } of this.list) {
      const [words, last] = [text.trim(), turns.at(-1)];
      if (author === "person" && words) turns.push({ text: words, reply: null });
      if (author !== "model" || !last) continue;
      const { length = 0, has_code: hadCode } = last.reply ?? {};
      last.reply = { length: length + [...words].length, has_code: Boolean(hadCode || hasCode), has_error: false };
    }
    return turns;
  }

  flip(index, author) {
    this.#replace(index, 1, { ...this.list[index], author });
  }

  /** Typing has the text box's own undo. */
  edit(index, text) {
    this.#wasEdited = true;
    this.list = this.list.toSpliced(index, 1, { ...this.list[index], text });
  }

  joinWithAbove(index) {
    const [above, own] = this.list.slice(index - 1, index + 1);
    this.#replace(index - 1, 2, { ...above, text: `${above.text}\n\n${own.text}`, hasCode: above.hasCode || own.hasCode });
  }

  split(index, at) {
    const { author, text, hasCode } = this.list[index];
    const halves = [text.slice(0, at).trim(), text.slice(at).trim()];
    const fenced = halves.map((half) => /^[ \t]*(```|~~~)/m.test(half));
    const holdsCode = (half) => (fenced.includes(true) ? fenced[half] : hasCode);
    this.#replace(index, 1, ...halves.map((words, half) => ({ author, text: words, hasCode: holdsCode(half) })));
  }

  /** Makes all of it one prompt: as it was pasted, unless that would bring back words that were edited out. */
  claimWhole(asPasted) {
    const text = this.#wasEdited ? this.list.map((block) => block.text).join("\n\n") : asPasted;
    this.#replace(0, this.list.length, { author: "person", text, hasCode: false });
  }

  undo() {
    this.list = this.#earlier.pop();
  }

  #replace(index, count, ...blocks) {
    this.#earlier.push(this.list);
    this.list = this.list.toSpliced(index, count, ...blocks);
  }
}
