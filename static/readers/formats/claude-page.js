"use strict";
// Text copied from Claude's page. Each label carries a preview of its message, and line breaks may be missing.
{
  const { SAID, YOU_SAID } = Readers.speakers;
  const CLAUDE_SAID = new RegExp(`Claude ?${SAID} ?[:：]`, "i");
  const LABEL = new RegExp(`(?:^#{1,6} +)?(?:(${YOU_SAID})|Claude ?${SAID}) ?[:：]`, "gim");
  const LONGEST_PREVIEW = 300;
  const CLOCK = "(?:2[0-3]|[01]?\\d):[0-5]\\d(?:\\s?[ap]m)?";
  const DATE = "(?:(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) \\d\\d?(?:, \\d{4})?|\\d\\d? (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))";
  const FURNITURE = `Show more|Show less|${CLOCK}|${DATE}`;
  const LAST_LINES = new RegExp(`(?:\\n\\s*(?:${FURNITURE}|Edit|Retry|Copy) *)+$`, "i");
  const RUN_ON = new RegExp(`(?<=[^\\s\\d])(?:${FURNITURE})+$`, "i");

  // Where the message itself starts, if its opening words appear twice; otherwise 0.
  function afterPreview(body) {
    const squeeze = (text) => text.replace(/[\s*_`#]+/g, "");
    const head = body.slice(0, LONGEST_PREVIEW);
    const repeats = (at) => {
      const preview = squeeze(body.slice(0, at)).replace(/(…|\.{1,3})$/, "");
      return preview !== "" && squeeze(body.slice(at, at + 2 * LONGEST_PREVIEW)).startsWith(preview);
    };
    const lineEnd = head.indexOf("\n");
    if (lineEnd > 0 && repeats(lineEnd)) return lineEnd;
    for (let at = head.indexOf(head.slice(0, 2), 2); at > 0; at = head.indexOf(head.slice(0, 2), at + 1)) {
      // "no no, the other one" is not a preview.
      if (body[at - 1] !== " " && repeats(at)) return at;
    }
    return 0;
  }

  function tidy(body) {
    const message = body.slice(afterPreview(body)).trim();
    const split = Math.max(0, message.length - 200);
    const tail = message.slice(split);
    return message.slice(0, split) + tail.replace(LAST_LINES.test(tail) ? LAST_LINES : RUN_ON, "");
  }

  // In mid-line a label needs its preview, or a reply that quotes "You said:" would become a prompt.
  function findLabels(text) {
    const labels = Array.from(text.matchAll(LABEL), ({ 0: { length }, 1: person, index: start }) => ({
      start,
      end: start + length,
      isPerson: Boolean(person),
      isFromPage: true,
      startsLine: start === 0 || text[start - 1] === "\n",
      hasPreview: afterPreview(text.slice(start + length, start + length + 3 * LONGEST_PREVIEW).trim()) > 0,
    }));
    // Without previews it is like any other page.
    if (!labels.some((label) => label.hasPreview) || labels.every((label) => label.isPerson)) return [];
    const showsPreviews = (isPerson) => labels.some((label) => label.isPerson === isPerson && label.hasPreview);
    const [promptsHaveThem, repliesHaveThem] = [showsPreviews(true), showsPreviews(false)];
    const counts = (label, next) =>
      label.hasPreview ||
      (label.isPerson
        ? label.startsLine && (!promptsHaveThem || next?.isPerson === false)
        : !(repliesHaveThem && next?.isPerson === false && next.hasPreview));
    return Readers.outsideCode(text, labels.filter((label, index) => counts(label, labels[index + 1])));
  }

  Readers.textFormats.push({
    find: (text) => (CLAUDE_SAID.test(text) ? (findLabels(text)[0]?.start ?? -1) : -1),
    read: (text, output) => Readers.pasted.readLabelled(text, findLabels(text), output, tidy),
  });
}
