"use strict";
// Files that Rubric can name but not read. Without this, one could pass for a prompt and be sent whole.
{
  const HTML = /^\s{0,9}<(!doctype html|html)/i;
  const REFUSALS = [
    [Readers.problems.takeoutHtml, HTML, /class="outer-cell mdl-cell/],
    [Readers.problems.savedPage, HTML, /\bjsonData\b|data-message-author-role|data-testid=/],
  ];

  for (const [message, ...signs] of REFUSALS) {
    Readers.textFormats.push({
      find: Readers.bySigns(...signs),
      read() {
        throw new Readers.Unreadable(message);
      },
    });
  }
}
