"use strict";
// Splits a file that a tool wrote at that tool's own labels. Unlike copied text it has every label, but a reply may
// quote more of them.
{
  const { held, outsideCode, REPLY_SIGN, withoutTrailingSpaces } = Readers.labelled;
  const IN_CODE = held("Its label is inside a code block, so it may be something that a reply quoted.");
  const RUNS_ON = held("No reply label follows it, so a reply may have run into it.");

  // Group 1 of the pattern is set for the person's labels. Returns [{label, body, start, isPerson, doubt}].
  Readers.sections = (text, pattern) => {
    const labels = Readers.labelled.findLabels(text, pattern);
    const outside = new Set(outsideCode(text, labels));
    return labels.map((label, index) => {
      const { start, end, isPerson } = label;
      const next = labels[index + 1];
      const written = text.slice(end, next?.start).trim();
      const body = isPerson ? written : withoutTrailingSpaces(written);
      const runsOn = isPerson && next?.isPerson !== false && REPLY_SIGN.test(body);
      const doubt = outside.has(label) ? (runsOn ? RUNS_ON : undefined) : IN_CODE;
      return { label: text.slice(start, end), body, start, isPerson, doubt };
    });
  };

  Readers.withoutClosingRule = (body) => (body === "---" || body.endsWith("\n---") ? body.slice(0, -3).trim() : body);

  // The `find` of a format that is known by patterns. All must match; the first gives the position.
  Readers.bySigns =
    (...signs) =>
    (text) =>
      signs.every((sign) => sign.test(text)) ? text.search(signs[0]) : -1;
}
