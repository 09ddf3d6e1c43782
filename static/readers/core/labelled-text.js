"use strict";
// What every reader of labelled text needs: where the labels are, and which of them stand outside code.
{
  const FENCE = /^(?:[ \t]{0,8}|[^`\n]{2,40}[:\]>]\*{0,2} )`{3,9}[^`\n]*$/gm;

  function findLabels(text, pattern) {
    const restOfLine = /[ \t]*(?:\n|$)/y;
    return Array.from(text.matchAll(pattern), (match) => {
      const end = (restOfLine.lastIndex = match.index + match[0].length);
      return { start: match.index, end, isPerson: Boolean(match[1]), isAlone: restOfLine.test(text) };
    });
  }

  // Labels in a code block are an example, unless a prompt left its fence open and the reply begins inside it.
  function outsideCode(text, labels) {
    const fences = Array.from(text.matchAll(FENCE), (fence) => ({
      at: fence.index + fence[0].length,
      canClose: /^[ \t`]*$/.test(fence[0]),
    }));
    const kept = [];
    let next = 0;
    let block = null;
    for (const label of labels) {
      for (; fences[next]?.at < label.start; next++) block = block && fences[next].canClose ? null : {};
      const endsPrompt = !label.isPerson && kept.at(-1)?.isPerson !== false;
      if (block) block.isExample ??= Boolean(fences[next]?.canClose) && !endsPrompt;
      if (block?.isExample) continue;
      block = null;
      kept.push(label);
    }
    return kept;
  }

  const withoutTrailingSpaces = (text) => (/[ \t]\n/.test(text) ? text.replace(/(?<![ \t])[ \t]+$/gm, "") : text);

  Readers.labelled = { held: Readers.held, REPLY_SIGN: Readers.speakers.REPLY_SIGN, findLabels, outsideCode, withoutTrailingSpaces };
}
