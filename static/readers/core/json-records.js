"use strict";
// Cuts a stream of JSON text into records, holding one at a time. Each splitter tells its sink:
//   record(text), value(parsed), skip("broken" | "tooDeep" | "tooLong"), endList(), outside(text), cutOff()
{
  const { limits } = Readers;
  // Runs over short plain strings and everything else that isn't a bracket. The bounds keep the regex stack small.
  const FILLER = /(?:[^"{}[\]]{1,200}|"[^"\\]{0,80}"){0,100}/y;

  const LONGEST_UNCHECKED = 4 * Readers.MEGABYTE;
  // What stands between two items of a list, up to the end of the second one's first key.
  const BETWEEN_ITEMS = /\s{0,20},\s{0,20}\{\s{0,20}"[^"\\]{1,40}"/y;

  function isTooDeep(value) {
    let level = [value];
    for (let depth = 1; level.length; depth++) {
      if (depth > limits.jsonDepth) return true;
      const next = [];
      for (const item of level)
        for (const child of Object.values(item)) if (typeof child === "object" && child) next.push(child);
      level = next;
    }
    return false;
  }

  // Following brackets by hand is several times slower in QuickJS than parsing, so a likely record is parsed first.
  // Gives undefined if it isn't a whole list or object within the limits.
  function parseIfWhole(text) {
    try {
      const value = text.length > LONGEST_UNCHECKED ? undefined : JSON.parse(text);
      return value && !isTooDeep(value) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  // Follows brackets and strings from one chunk to the next.
  class Nesting {
    depth = 0;
    deepest = 0;
    #inString = false;
    #escaped = false;

    // Given an offset at or inside a string, list or object: the offset after its end, or -1 if it goes on.
    findEnd(text, from, deepestAllowed = Infinity) {
      let at = from;
      while (at < text.length && this.deepest <= deepestAllowed) {
        if (this.#inString) {
          at = this.#skipString(text, at);
        } else {
          const char = text[at++];
          if (char === '"') this.#inString = true;
          else if (char === "}" || char === "]") this.depth--;
          else if ((char === "{" || char === "[") && ++this.depth > this.deepest) this.deepest = this.depth;
        }
        if (this.#inString) continue;
        if (this.depth <= 0) return at;
        FILLER.lastIndex = at;
        FILLER.test(text);
        at = FILLER.lastIndex;
      }
      return -1;
    }

    #skipString(text, start) {
      const from = this.#escaped ? start + 1 : start;
      for (let at = from; ;) {
        const quote = text.indexOf('"', at);
        const stop = quote < 0 ? text.length : quote;
        let slash = stop;
        while (slash > from && text[slash - 1] === "\\") slash--;
        this.#escaped = (stop - slash) % 2 === 1;
        if (quote < 0) return stop;
        at = quote + 1;
        if (!this.#escaped) {
          this.#inString = false;
          return at;
        }
      }
    }
  }

  // The pieces of one record. Past a limit it tells the sink at once, and holds no more.
  class Pieces {
    #pieces = [];
    #length = 0;
    #sink;

    constructor(sink) {
      this.#sink = sink;
    }

    add(piece) {
      this.#length += piece.length;
      if (this.#length > limits.recordMegabytes * Readers.MEGABYTE) this.drop("tooLong");
      this.#pieces?.push(piece);
    }

    drop(cause) {
      if (this.#pieces) this.#sink.skip(cause);
      this.#pieces = null;
    }

    // The record, or "" if it was dropped.
    take() {
      const text = this.#pieces?.join("") ?? "";
      this.#pieces = [];
      this.#length = 0;
      return text;
    }
  }

  // One record a line. A broken line can't disturb the next.
  class LineSplitter {
    #sink;
    #line;

    constructor(sink) {
      this.#sink = sink;
      this.#line = new Pieces(sink);
    }

    push(chunk) {
      const text = Readers.unixLines(chunk);
      let from = 0;
      for (let end; (end = text.indexOf("\n", from)) >= 0; from = end + 1) {
        this.#line.add(text.slice(from, end));
        this.#emit(false);
      }
      this.#line.add(text.slice(from));
    }

    end() {
      this.#emit(true);
    }

    #emit(isLast) {
      const line = this.#line.take().trim();
      if (!line) return;
      if (line[0] !== "{" && line[0] !== "[") return this.#sink.outside(line, "brokenLine");
      const value = parseIfWhole(line);
      if (value) return this.#sink.value(value);
      const nesting = new Nesting();
      const isWhole = nesting.findEnd(line, 0, limits.jsonDepth) >= 0;
      if (nesting.deepest > limits.jsonDepth) this.#sink.skip("tooDeep");
      else if (isLast && !isWhole) this.#sink.cutOff();
      else this.#sink.record(line);
    }
  }

  // Each item of a top-level list is a record, and so is each top-level object, however it is laid out.
  class ValueSplitter {
    #sink;
    #record;
    #nesting = null;
    #inList = false;
    #inScalar = false;
    #pastJson = false;
    // The text that came after the last item. It usually comes after the next one too.
    #separator = null;
    #mayGuess = true;

    constructor(sink) {
      this.#sink = sink;
      this.#record = new Pieces(sink);
    }

    push(text) {
      this.#mayGuess = true;
      for (let at = 0; at < text.length && !this.#pastJson;) {
        at = this.#nesting ? this.#continueRecord(text, at) : this.#seekRecord(text, at);
      }
    }

    end() {
      if (this.#nesting || this.#inList) this.#sink.cutOff();
    }

    #continueRecord(text, from) {
      const found = this.#nesting.findEnd(text, from);
      const end = found < 0 ? text.length : found;
      if (this.#nesting.deepest > limits.jsonDepth) this.#record.drop("tooDeep");
      this.#record.add(text.slice(from, end));
      if (found >= 0) {
        this.#nesting = null;
        const record = this.#record.take();
        if (record) this.#sink.record(record);
        BETWEEN_ITEMS.lastIndex = end;
        if (this.#mayGuess) this.#separator = BETWEEN_ITEMS.exec(text)?.[0];
      }
      return end;
    }

    // Returns the offset after the record, or -1. A miss may have searched the whole chunk, so it gets no second try.
    #guessRecord(text, from) {
      const end = text.indexOf(this.#separator, from);
      const value = end < 0 ? undefined : parseIfWhole(text.slice(from, end));
      if (value) this.#sink.value(value);
      else [this.#separator, this.#mayGuess] = [null, false];
      return value ? end : -1;
    }

    #seekRecord(text, from) {
      const visible = /\S/g;
      visible.lastIndex = from;
      if (!visible.test(text)) return text.length;
      const at = visible.lastIndex - 1;
      const char = text[at];
      const end = char === "{" && this.#separator ? this.#guessRecord(text, at) : -1;
      if (end >= 0) return end;
      if (char === "{" || (this.#inList && (char === "[" || char === '"'))) {
        this.#nesting = new Nesting();
        return at;
      }
      if (char === "[") {
        this.#inList = true;
      } else if (!this.#inList) {
        this.#pastJson = true;
        this.#sink.outside(text.slice(at), "outsideJson");
      } else if (char === "]") {
        this.#inList = this.#inScalar = false;
        this.#sink.endList();
      } else if (char === ",") {
        this.#inScalar = false;
      } else if (!this.#inScalar) {
        this.#inScalar = true;
        this.#sink.skip("broken");
      }
      return at + 1;
    }
  }

  // `head` is the start of the JSON. The first line of a log may be broken, so the second has a say.
  Readers.splitterFor = (head, sink) => {
    const [first, second = ""] = head.split(/\n\s*/, 2).map((line) => line.trimEnd());
    const continues = /[[{,]/.test(first.at(-1));
    const isLog =
      first[0] === "{" && second[0] === "{" && (!continues || /^[^\n]*\n\{"[^\n]*\}\r?(\n\{|\n?$)/.test(head));
    const isLongLine = first[0] === "{" && head.length > 4096 && !head.includes("\n");
    const isWholeLine = first[0] === "{" && first.at(-1) === "}" && !/^[,\]}]/.test(second);
    return isLog || isLongLine || isWholeLine ? new LineSplitter(sink) : new ValueSplitter(sink);
  };
}
