"use strict";
// Tells which labels of a copied chat stand outside its code blocks.
{
  const FENCE = /^(?:[ \t]{0,8}|[^`\n]{2,40}[:\]>]\*{0,2} )`{3,9}[^`\n]*$/gm;

  Readers.IN_CODE = Readers.held("Its label is inside a code block, so it may be something that a reply quoted.");

  // Labels in a code block are an example, unless a prompt left its fence open and the reply begins inside it.
  Readers.outsideCode = (text, labels) => {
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
  };
}
