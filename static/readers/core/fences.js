"use strict";
// Finds the labels that stand inside a code block. Models often leave a fence unmatched, so each message is judged on
// its own, and a block runs over a label only if a later message has the fence that closes it.
{
  const FENCE = /^([ \t]{0,8})(`{3,20}|~{3,20})([^`\n]*)$/gm;
  const DEEPEST = 8;

  function fencesIn(body) {
    return Array.from(body.matchAll(FENCE), ({ 0: line, 1: indent, 2: marks, 3: language, index }) => {
      const end = index + line.length;
      const followsText = /[^\s:：][ \t]*\n$/.test(body.slice(Math.max(0, index - 20), index));
      const leadsText = /^\n[ \t]*\S/.test(body.slice(end, end + 80));
      const isBare = !language.trim();
      return {
        indent, marks, isBare, index,
        looksOpening: !isBare || (leadsText && !followsText),
        looksClosing: isBare && followsText && !leadsText,
      };
    });
  }

  const fits = (fence, open) => fence.marks.startsWith(open.marks);

  // Where a block seemed to close in the middle of its text, the fence after that text is its real end.
  const isLateEnd = (body, fence, before) =>
    fence.looksClosing && before !== undefined && !/\n[ \t]*\n/.test(body.slice(before.index, fence.index));

  // Models nest blocks of one length, so a fence that looks like an opening one closes nothing.
  function unmatchedIn(body) {
    const open = [];
    const fences = fencesIn(body);
    for (const [number, fence] of fences.entries()) {
      const inner = open.at(-1);
      if (inner && !(fits(fence, inner) && fence.indent === inner.indent)) continue;
      if (inner && !fence.looksOpening) open.pop();
      else open.push({ ...fence, isLateEnd: isLateEnd(body, fence, fences[number - 1]) });
    }
    return open;
  }

  // For each body, the index of the one that opened the block in which it begins, if there is such a block.
  Readers.blockOpeners = (bodies, mayOpen = () => true) => {
    const open = [];
    const closedAt = [];
    bodies.forEach((body, index) => {
      for (const fence of unmatchedIn(body)) {
        const depth = fence.isBare ? open.findLastIndex((each) => each.index < index && fits(fence, each)) : -1;
        const [closed] = depth < 0 ? [] : open.splice(depth);
        if (closed) closedAt[closed.index] = index;
        // What was closed may have been a stray, and then this fence opens a block of its own.
        const isSpent = closed ? fence.looksClosing && !closed.hasClosed : fence.isLateEnd;
        if (!isSpent && mayOpen(index)) open.push({ marks: fence.marks, index, hasClosed: Boolean(closed) });
        if (open.length > DEEPEST) open.shift();
      }
    });
    let opener;
    return bodies.map((_, index) => {
      const current = closedAt[opener] >= index ? opener : undefined;
      if (closedAt[index] > (closedAt[opener] ?? -1)) opener = index;
      return current;
    });
  };
}
