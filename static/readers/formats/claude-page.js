"use strict";
// Text copied from Claude's page. Each label carries a preview of its message, and line breaks may be missing.
{
  const { labelled } = Readers;
  const LABEL = /(?:^#{1,6} +)?(?:(You said)|Claude responded):/gim;
  const LONGEST_PREVIEW = 300;
  const CLOCK = "(?:2[0-3]|[01]?\\d):[0-5]\\d(?:\\s?[ap]m)?";
  const DATE = "(?:(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) \\d\\d?(?:, \\d{4})?|\\d\\d? (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))";
  const FURNITURE = `Show more|Show less|${CLOCK}|${DATE}`;
  const LAST_LINES = new RegExp(`(?:\\n\\s*(?:${FURNITURE}|Edit|Retry|Copy|Claude is AI and can make mistakes[^\\n]*(?![^\\n])) *)+$`, "i");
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
    const labels = labelled.findLabels(text, LABEL).map((label) => ({
      ...label,
      startsLine: label.start === 0 || text[label.start - 1] === "\n",
      hasPreview: afterPreview(text.slice(label.end, label.end + 3 * LONGEST_PREVIEW).trim()) > 0,
    }));
    const isPage = labels.some((label) => !label.isPerson && (label.startsLine || label.hasPreview));
    const isRunTogether = labels.some((label) => label.isPerson && label.hasPreview);
    if (!isPage && !(isRunTogether && labels.some((label) => !label.isPerson))) return [];
    return labelled.outsideCode(text, labels.filter((label) => !label.isPerson || label.startsLine || label.hasPreview));
  }

  Readers.textFormats.push({
    find: (text) => (/Claude responded:/i.test(text) ? (findLabels(text)[0]?.start ?? -1) : -1),
    read: (text, output) => labelled.read(text, findLabels(text), output, { prompt: tidy, reply: tidy }),
  });
}
