"use strict";
// Splits a file that a tool wrote at that tool's own labels. Unlike copied text it has every label, but a message may
// quote more of them.
{
  const { held, IN_CODE, withoutTrailingSpaces } = Readers;
  const { REPLY_SIGN } = Readers.speakers;
  const NO_RULE = held("Its label has no rule above it, so it may be part of a reply.");
  const UNLIKE = held("Its label isn't like that of your first prompt, so it may be a heading in a reply.");
  const RUNS_ON = held("No reply label follows it, so a reply may have run into it.");
  const MAY_RUN_ON = held("It has a reply's label inside it, so a reply may have run into it.");
  const ABOVE = "It stands above the first label.";
  // A time or a model's name, in brackets or after a separator.
  const DETAILS =
    "(?: ?\\([^\\n]{0,200}\\)| ?\\[[^\\n]{0,200}\\]| <sub>[^\\n]{0,80}</sub>| [·•|] [^\\n]{1,200}?|" +
    " (?:[-–—@] |at )?[^\\n:]{0,24}\\d:\\d\\d[\\w:.+ -]{0,16}?)?";
  const HAS_DETAILS = /[([·•|<\d]| - /;
  const TIME = /\d[:./-]\d/;
  const FRONT_MATTER = /^\s{0,9}---[ \t]*\n[^]{0,4000}?\n---[ \t]*$/m;
  // A title, a dated line, a field, a comment, a rule or a link in a table of contents.
  const HEADER_LINE = /^(?:# |## (?!.{0,40}:$)|_Exported |(?:> (?:- )?)?\*\*[^*\n]{1,30}:\*\*|> \[!|<!--|[-_]{3}|- \[|`[\d: -]{10,20}`|$)/;

  // The pattern of a label that stands alone on its line, between the marks `before` and `after`.
  Readers.labelLine = (before, person, model, after = "") =>
    new RegExp(`^${before}(?=.{0,300}$)(?:(${person})|${model})${DETAILS}${after}${DETAILS}[ \\t]*$`, "gm");

  Readers.withoutClosingRule = (body) => (body === "---" || body.endsWith("\n---") ? body.slice(0, -3).trim() : body);

  function labelsIn(text, pattern, isRuled) {
    const labels = Array.from(text.matchAll(pattern), ({ 0: label, 1: person, index: start }) => ({
      label: label.trim(),
      start,
      end: start + label.length,
      isPerson: Boolean(person),
      hasRule: /\n---\s*$/.test(text.slice(Math.max(0, start - 24), start)),
    }));
    if (!isRuled || !labels.slice(1).some((label) => label.hasRule)) return labels;
    let speaker = labels[0];
    return labels.filter((label) => {
      if (label.hasRule || label.isPerson === speaker.isPerson) speaker = label;
      else if (label.isPerson) label.doubt = NO_RULE;
      // A reply's label with no rule above it is part of the prompt. People seldom write one with details.
      else if (HAS_DETAILS.test(label.label)) speaker.doubt = MAY_RUN_ON;
      return speaker === label || label.isPerson;
    });
  }

  const bodyAt = (text, labels, index) => text.slice(labels[index].end, labels[index + 1]?.start).trim();

  // A prompt that quotes a chat, and then has its own reply, stays in one piece.
  function withQuotesMarked(text, labels, promptsHoldFiles) {
    const openers = Readers.blockOpeners(
      // The next label's first character shows whether it stands right under a fence.
      labels.map(({ end }, index) => text.slice(end, (labels[index + 1]?.start ?? text.length) + 1)),
      (index) => !(promptsHoldFiles && labels[index].isPerson),
    );
    const kept = [];
    for (let index = 0; index < labels.length; index++) {
      const label = labels[index];
      let next = index + 1;
      while (openers[next] === index) next++;
      if (openers[index] !== undefined) {
        label.doubt = IN_CODE;
      } else if (label.isPerson && next > index + 1 && labels[next]?.isPerson === false) {
        label.doubt ??= MAY_RUN_ON;
        index = next - 1;
      }
      kept.push(label);
    }
    return kept;
  }

  // A reply whose label was reworded or lost still leaves a rule, or a line with the marks that labels have.
  function mayHoldReply(body, label, isRuled) {
    const [marks] = /^[#*_ ]*/.exec(label);
    const typed = Readers.withoutClosingRule(body);
    return REPLY_SIGN.test(typed) || (marks && typed.includes(`\n${marks}`)) || (isRuled && /\n--- *\n/.test(typed));
  }

  // Group 1 of the pattern is set for the person's labels. isRuled says that the tool draws a rule wherever the speaker
  // changes. Returns [{label, body, start, isPerson, doubt}].
  Readers.sections = (text, pattern, { isRuled = false, promptsHoldFiles = false } = {}) => {
    const labels = withQuotesMarked(text, labelsIn(text, pattern, isRuled), promptsHoldFiles);
    const first = labels.find((label) => label.isPerson)?.label;
    return labels.map(({ label, start, isPerson, doubt }, index) => {
      const body = bodyAt(text, labels, index);
      if (!isPerson) return { label, body: withoutTrailingSpaces(body), start, isPerson, doubt };
      if (HAS_DETAILS.test(label) && !TIME.test(label) && !HAS_DETAILS.test(first)) doubt ??= UNLIKE;
      if (labels[index + 1]?.isPerson !== false && mayHoldReply(body, label, isRuled)) doubt ??= RUNS_ON;
      return { label, body, start, isPerson, doubt };
    });
  };

  // What the text above the first label says, besides the file's own header.
  Readers.besidesHeader = (head) => {
    const matter = FRONT_MATTER.exec(head);
    const lines = head.slice(matter?.index === 0 ? matter[0].length : 0).split("\n");
    return lines.filter((line) => !HEADER_LINE.test(line.trim())).join("\n");
  };

  // Counts what stands above the first label, and refuses a file of replies alone.
  Readers.readHead = (text, sections, conversation) => {
    const rest = Readers.besidesHeader(text.slice(0, sections[0]?.start));
    if (!rest && sections.length && !sections.some((section) => section.isPerson))
      throw new Readers.Unreadable(Readers.problems.onlyReplies);
    conversation.leaveOut(rest, ABOVE);
  };

  // The `find` of a format that is known by patterns. All must match; the first gives the position.
  Readers.bySigns =
    (...signs) =>
    (text) =>
      signs.every((sign) => sign.test(text)) ? text.search(signs[0]) : -1;

  // The `find` of a format that is known by having labels of both kinds.
  Readers.byLabels = (pattern) => (text) => {
    let [at, hasReply] = [-1, false];
    for (const { 1: person, index } of text.matchAll(pattern)) {
      if (!person) hasReply = true;
      else if (at < 0) at = index;
      if (hasReply && at >= 0) return at;
    }
    return -1;
  };
}
