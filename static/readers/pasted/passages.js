"use strict";
// Cuts unlabelled text at every place where the speaker could change.
{
  const FENCE = /^[ \t]*(?:```|~~~)/;
  const LIST_ITEM = /^[ \t]*(?:[-*•+] |\d{1,3}[.)] |\|)/;
  const CODE =
    /[;{}]$|^(?:import \w|from \S+ import|def \w|class \w|function\b|const \w|let \w+ =|var \w|return\b|#include|Traceback|\$ |[[{]["{[\d]|<\/?[a-z][^<>]{0,200}>|[\w.[\]]+ ?[-+]?= ?\S|[\w.]+\(.*\)$|[\w.]*(?:Error|Exception): )/;
  const SHORTEST_WRAPPED_LINE = 60;
  const MOST_PASSAGES = 2000;

  const kindOf = (line) => (FENCE.test(line) ? "code" : LIST_ITEM.test(line) ? "list" : CODE.test(line.slice(0, 2000)) ? "code" : "prose");
  const isWrapped = (before, line) =>
    /^[a-zà-ÿа-я]/.test(line) && (before.endsWith(",") || (before.length >= SHORTEST_WRAPPED_LINE && /[\wà-ÿа-я]$/.test(before.slice(-1))));

  function continues(passage, before, line, kind) {
    if (FENCE.test(before)) return false;
    if (passage.kind === "prose") return kind === "prose" && isWrapped(before, line);
    return /^[ \t]/.test(line) || (kind === passage.kind && !FENCE.test(line));
  }

  // [{start, end, text, kind, opensParagraph}], where kind is "prose", "list", "code", or "rest" past the limit.
  Readers.passages = (text) => {
    const lastFence = Math.max(text.lastIndexOf("```"), text.lastIndexOf("~~~"));
    const found = [];
    let isInCode = false;
    let before = "";
    for (const { 0: whole, 1: gap, index: start } of text.matchAll(/[^\n]*(\n\s*\n|\n|$)/g)) {
      const line = whole.trimEnd();
      if (!line) continue;
      const [last, kind, end] = [found.at(-1), kindOf(line), start + line.length];
      if (isInCode || (before && continues(last, before, line, kind))) last.end = end;
      else found.push({ start, end, kind, opensParagraph: !before });
      if (found.length > MOST_PASSAGES) {
        Object.assign(found.at(-1), { end: text.length, kind: "rest" });
        break;
      }
      if (FENCE.test(line)) isInCode = !isInCode && lastFence > end;
      before = gap.length > 1 ? "" : line;
    }
    return found.map((passage) => ({ ...passage, text: text.slice(passage.start, passage.end) }));
  };
}
