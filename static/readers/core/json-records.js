"use strict";
// Cuts a stream of JSON text into records, holding one at a time. Each splitter tells its sink:
//   record(text), skip("broken" | "tooDeep" | "tooLong"), endList(), outside(text), cutOff()
{
  const { limits } = Readers;
  // Runs over short plain strings and everything else that isn't a bracket. The bounds keep the regex stack small.
  const FILLER = /(?:[^"{}[\]]{1,200}|"[^"\\]{0,80}"){0,100}/y;

  // Follows brackets and strings from one chunk to the next.
  class Nesting {
    depth = 0;
    deepest = 0;
    #inString = false;
    #escaped = false;

    // Given an offset at or inside a string, list or object: the offset after its end, or -1 if it goes on.
    findEnd(text, from) {
      let at = from;
      while (at < text.length) {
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
      for (let at = from; ; ) {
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

    push(text) {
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
      const nesting = new Nesting();
      const isWhole = nesting.findEnd(line, 0) >= 0;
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

    constructor(sink) {
      this.#sink = sink;
      this.#record = new Pieces(sink);
    }

    push(text) {
      for (let at = 0; at < text.length && !this.#pastJson; ) {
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
      }
      return end;
    }

    #seekRecord(text, from) {
      const visible = /\S/g;
      visible.lastIndex = from;
      if (!visible.test(text)) return text.length;
      const at = visible.lastIndex - 1;
      const char = text[at];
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
    const isLog = first[0] === "{" && second[0] === "{" && (!continues || /^[^\n]*\n\{"[^\n]*\}\r?(\n\{|\n?$)/.test(head));
    const isLongLine = first[0] === "{" && head.length > 4096 && !head.includes("\n");
    const isWholeLine = first[0] === "{" && first.at(-1) === "}" && !/^[,\]}]/.test(second);
    return isLog || isLongLine || isWholeLine ? new LineSplitter(sink) : new ValueSplitter(sink);
  };
}
