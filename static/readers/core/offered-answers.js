"use strict";
// The answer to an agent's single question. Clicking an option that the model wrote is stored as if it had been typed.
{
  const HOLDS_OPTION = Readers.held("It holds an answer that the model offered.");
  const MOST_OPTIONS = 50;
  // A shorter option may well be typed as part of a sentence.
  const DISTINCTIVE = 25;
  const STRING = /"(?:[^"\\\n]|\\.){1,4000}"(\s{0,9}:)?/g;

  // The string values in JSON text, and in JSON that those hold in turn. Models often write it twice encoded, or broken.
  function stringsIn(text, depth = 0) {
    return Array.from(text.slice(0, 20_000).matchAll(STRING)).flatMap(([literal, isKey]) => {
      if (isKey) return [];
      const value = Readers.parsed(literal) ?? literal.slice(1, -1);
      return depth < 2 && /^\s*[[{]/.test(value) ? [value, ...stringsIn(value, depth + 1)] : [value];
    });
  }

  // Cline puts typed words after the option and a colon. Roo Code puts the option on a line below them.
  function withoutPick(answer, options) {
    const first = options.find((option) => answer.startsWith(option) && /^(?:$|: |\s*\n)/.test(answer.slice(option.length)));
    if (first) return answer.slice(first.length).replace(/^:?\s*/, "");
    const last = options.find((option) => answer.endsWith(`\n${option}`));
    return last ? answer.slice(0, -last.length).trim() : answer;
  }

  // Reports what was typed of `text`, and counts what was picked. `details` are those of Conversation.prompt().
  function readAnswer(conversation, text, offered, details = {}) {
    const answer = text.trim();
    const options = offered.slice(0, MOST_OPTIONS).map((option) => Readers.string(option).trim()).filter(Boolean);
    const typed = withoutPick(answer, options.sort((a, b) => b.length - a.length));
    const at = answer.lastIndexOf(typed);
    conversation.picked(answer.slice(0, at) + answer.slice(at + typed.length));
    const holdsOption = options.some((option) => option.length >= DISTINCTIVE && typed.includes(option));
    const doubt = details.doubt ?? (holdsOption ? HOLDS_OPTION : undefined);
    conversation.prompt(typed, { ...details, doubt, stored: typed === answer ? details.stored : undefined });
  }

  Readers.offered = { stringsIn, readAnswer };
}
