"use strict";
// Text with no labels is one prompt, unless something suggests that not all of it is the person's.
{
  const { problems, Unreadable } = Readers;
  const { ORIGIN, REPLY_IN_JSON, REPLY_SIGN, held } = Readers.labelled;
  const LONG = 10_000;
  const CHAT_LINK =
    /^[ \t<]*(?:https?:\/\/)?(?:www\.)?(?:chatgpt\.com|chat\.openai\.com|claude\.ai|gemini\.google\.com|g\.co\/gemini|grok\.com|chat\.deepseek\.com)\/(?:share|s|c|g|chat|app)\/\S+[ \t]*$/gim;
  const ASKS = /^[#*_ ]{0,8}(?:Prompt|User|Human|Me|You)[*_]{0,2}:/im;
  const ANSWERS = /^[#*_ ]{0,8}(?:Response|Reply|Answer|Model)[*_]{0,2}:[*_\s]{0,9}[^*_\s]/im;
  const CODE_LINE = /[;{}>]$|^(?:import|from \S+ import|def|class|function|const|let|var|return|package|#include)\b|^[\w.]+ ?= ?\S|^"[^"]+":/;
  const HOLDS_REPLIES = "It seems to hold a model's replies, under labels that Rubric doesn't know.";
  const ADVICE = 'If it is all yours, put "User:" on a line above it.';

  function isOnlyALink(text) {
    const rest = text.length < 2000 ? text.replace(CHAT_LINK, "") : text;
    // A title may come with it.
    return rest !== text && rest.trim().length < 100;
  }

  function isSourceCode(text) {
    const lines = text.slice(0, LONG).split("\n").map((line) => line.trim()).filter((line) => line && !line.startsWith("# "));
    const opensWithCode = lines.length > 1 && (CODE_LINE.test(lines[0]) || /^(\/[/*]|"""|<[!?])/.test(lines[0]));
    return /^(#!\/|%PDF|\{\\rtf)/.test(text) || (opensWithCode && lines.filter((line) => CODE_LINE.test(line)).length > lines.length / 2);
  }

  // Two names that take turns, such as "Q:" and "A:", or labels in a language that we don't know.
  function hasSpeakers(text) {
    if (ASKS.test(text) && ANSWERS.test(text)) return true;
    const names = Array.from(text.matchAll(/^[#*_ ]{0,8}(\p{L}[\p{L} ]{0,24})(?:[*_]{0,2}[:：]|\*\*$)/gmu), (match) => match[1]);
    return names.some((name, i) => name !== names[i + 1] && name === names[i + 2] && names[i + 1] === names[i + 3]);
  }

  function doubtAbout(text, { isPaste, hasBareName }) {
    if (REPLY_SIGN.test(text)) return held(HOLDS_REPLIES);
    if (REPLY_IN_JSON.test(text) || hasSpeakers(text)) return held(`${HOLDS_REPLIES} ${ADVICE}`);
    if (hasBareName) return held(`It has no labels and isn't a .txt or .md file, so it may not be a prompt. ${ADVICE}`);
    if (text.length <= LONG) return undefined;
    return { reason: `It is long and has no labels, so it may be a whole chat or a document. ${ADVICE}`, send: isPaste };
  }

  Readers.textFormats.push({
    // It claims the very end, so any other format comes first.
    find: (text, file) => (file.isProse ? text.length : -1),
    read(text, output, file) {
      if (isOnlyALink(text)) {
        throw new Unreadable("It is a share link, and Rubric doesn't fetch links. Open it, copy the chat's text, and paste that.");
      }
      if (!file.isPaste && isSourceCode(text)) throw new Unreadable(problems.unknown);
      const conversation = new Readers.Conversation(ORIGIN);
      conversation.prompt(text, { doubt: doubtAbout(text, file), isTyped: true });
      output.add(conversation.finish());
    },
  });
}
