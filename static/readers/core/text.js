"use strict";
// Helpers that the formats share.
{
  const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
  const list = (value) => (Array.isArray(value) ? value : []);
  const string = (value) => (typeof value === "string" ? value : "");

  // The server's idea of white space is a little wider than JavaScript's.
  const isBlank = (text) => !/[^\s\x1c-\x1f\x85]/.test(text);
  const unixLines = (text) => (text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text);
  const withoutTrailingSpaces = (text) => (/[ \t]\n/.test(text) ? text.replace(/(?<![ \t])[ \t]+$/gm, "") : text);
  const codePoints = (text) => text.replace(/[\ud800-\udbff][\udc00-\udfff]/g, " ").length;

  function utf8Bytes(text) {
    const beyondAscii = text.replace(/[\0-\x7f]+/g, "");
    const threeBytes = beyondAscii.replace(/[\x80-\u07ff]+|[\ud800-\udbff][\udc00-\udfff]/g, "");
    return text.length + beyondAscii.length + threeBytes.length;
  }

  // A message's content, which is a string or a list of strings and typed blocks, as blocks.
  function blocks(content) {
    const items = Array.isArray(content) ? content : [content];
    return items.map((item) => (typeof item === "string" ? { type: "text", text: item } : item)).filter(isObject);
  }

  function texts(content) {
    const isText = (block) => ["text", "input_text", "output_text"].includes(block.type);
    return blocks(content).filter(isText).map((block) => string(block.text));
  }

  const MEDIA = /^(input_|local_)?(image|image_url|audio|file|document)$/;
  const hasMedia = (content) => blocks(content).some((block) => MEDIA.test(string(block.type)));

  // Makes a function that removes the named elements. One left open takes the rest of the text with it if it
  // starts a line; in mid-line, the person is only talking about the tag.
  function elementRemover(namePattern) {
    const opening = new RegExp(`<(${namePattern})(?: [^<>\\n]{0,300})?>`, "g");
    return (text) => {
      const neverClosed = new Set();
      let kept = "";
      let from = 0;
      opening.lastIndex = 0;
      for (let tag; (tag = opening.exec(text)); ) {
        const closing = `</${tag[1]}>`;
        const end = neverClosed.has(closing) ? -1 : text.indexOf(closing, tag.index);
        if (end >= 0) {
          kept += text.slice(from, tag.index);
          from = opening.lastIndex = end + closing.length;
        } else if (tag.index === from || text[tag.index - 1] === "\n") {
          return kept + text.slice(from, tag.index);
        } else {
          neverClosed.add(closing);
        }
      }
      return kept + text.slice(from);
    };
  }

  // The nodes from the root down to `leaf`. Throws if the chain loops.
  function branch(leaf, parentOf) {
    const nodes = new Set();
    for (let node = leaf; node; node = parentOf(node)) {
      if (nodes.has(node)) throw new Error("A message is its own ancestor.");
      nodes.add(node);
    }
    return [...nodes].reverse();
  }

  // Of leaves equally new, the last.
  function newestLeaf(nodes, parentOf, timeOf) {
    const parents = new Set(nodes.map(parentOf));
    return nodes.filter((node) => !parents.has(node)).sort((a, b) => (timeOf(a) || 0) - (timeOf(b) || 0)).at(-1);
  }

  // {name, words} of "/name words". A path such as /etc/hosts is no command.
  function slashCommand(text) {
    const command = /^\/([\w:-]+)(?:\s|$)/.exec(text);
    return command && { name: command[1], words: text.slice(command[0].length).trim() };
  }

  // The value of JSON that a tool stored as text, or undefined.
  function parsed(text) {
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  }

  // [[item, how often it occurs]]
  function tally(items) {
    const counts = new Map();
    for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
    return [...counts];
  }

  // Takes seconds or milliseconds since 1970, or an ISO date. With no zone it is UTC, the same on every device.
  function isoTime(value) {
    const parts = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(?:Z|([+-]\d\d):?(\d\d))?)?$/.exec(string(value));
    let time = typeof value === "number" ? value * (value < 1e11 ? 1000 : 1) : NaN;
    // Date.parse would take 30 February for a day in March.
    if (parts && new Date(parts[1]).getUTCDate() === Number(parts[1].slice(8))) {
      time = Date.parse(`${parts[1]}T${parts[2] ?? "00:00"}${parts[3] ?? "+00"}:${parts[4] ?? "00"}`);
    }
    return time > 0 && time < Date.UTC(9999, 0) ? `${new Date(time).toISOString().slice(0, 19)}Z` : undefined;
  }

  Object.assign(Readers, {
    isObject, list, string, isBlank, unixLines, withoutTrailingSpaces, codePoints, utf8Bytes,
    blocks, texts, hasMedia, elementRemover, branch, newestLeaf, slashCommand, parsed, tally, isoTime,
  });
}
