"use strict";
// Splits text at labels such as "You said:". A missed label would turn a reply into a prompt, so the rules lean
// towards taking text for a reply, and hold back what is unclear.
{
  const { held } = Readers;
  const ORIGIN = Readers.origin("pasted-text", "Pasted text", "chat");
  const ASSISTANTS = "Assistant|AI|ChatGPT|GPT(?:-?\\d[\\w.]{0,5})?|Claude|Gemini|Copilot|Grok|DeepSeek|Chatbot|Bot";
  const MARKS = "(?:[*_]{1,3})?";
  const LINE_START = `^[ \\t]{0,3}(?:#{1,6} +)?${MARKS}`;

  // A label at the start of a line, plain, bold or as a heading. Group 1 is set for the person's labels.
  // Without its colon a label must stand alone on its line.
  const labelPattern = (person, model) =>
    new RegExp(`${LINE_START}(?:(${person})|${model})(?:${MARKS} ?[:：](?:[*_]{1,3}(?=\\s|$))?|${MARKS}(?=[ \\t]*$))`, "gim");

  // A line that names a model as the speaker, in any layout or language: "**Cursor**", "ChatGPT a dit :".
  const SPEAKER = `[^\\w\\n]{0,8}_?(?:${ASSISTANTS}|Cursor|Codex|Perplexity)`;
  const REPLY_SIGN = new RegExp(
    `^${SPEAKER}(?:[*_\\]>]{0,3} ?[:：]|[*_\\]> ]{0,4}$| said:| responded:)|\\n${SPEAKER} [^\\n:]{1,24}[:：][*_ ]{0,3}$`,
    "im",
  );
  const REPLY_IN_JSON = new RegExp(
    '"(?:role|sender|from|type|author|speaker)"\\s{0,9}:\\s{0,9}"(?:assistant|model|gpt|bot|ai|gemini)"|' +
      '"(?:assistant|completion|response|answer|reply|mapping|chat_messages)"\\s{0,9}:',
    "i",
  );
  const FENCE = /^(?:[ \t]{0,8}|[*\w ]{2,16}:\*{0,2} )`{3,9}[^`\n]*$/gm;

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

  function promptDoubt(body, label, next, hasReplies) {
    if (label.doubt || (next && !next.isPerson)) return label.doubt;
    const mayRunOn = body.includes("\n") && (next || (!hasReplies && label.start > 0));
    const hasSpeaker = !hasReplies && !label.isAlone && /\n[*_]{0,2}\p{L}[\p{L}\d .-]{0,20}[*_]{0,2}:/u.test(body);
    if (!mayRunOn && !hasSpeaker && !REPLY_SIGN.test(body)) return undefined;
    return held("No reply label follows it, so a reply may have run into it.");
  }

  function readOpening(opening, firstLabel, conversation, output) {
    if (firstLabel.isPerson) {
      const lines = opening.split("\n").filter((line) => line.trim()).length;
      // A title is nothing to report.
      if (lines > 3 || opening.length > 200) output.skip("preface", lines);
    } else if (REPLY_SIGN.test(opening)) {
      conversation.prompt(opening, { doubt: held("It has no label, and seems to hold a reply.") });
    } else {
      const reason = "It has no label: it is probably your first prompt, but may include a title or other text.";
      conversation.prompt(opening, { doubt: { reason, send: true } });
    }
  }

  // `tidy` may have prompt(text) and reply(text), which remove the page's own furniture.
  function readLabelled(text, labels, output, tidy = {}) {
    const { prompt = (body) => body, reply = (body) => body } = tidy;
    const conversation = new Readers.Conversation(ORIGIN);
    const hasReplies = labels.some((label) => !label.isPerson);
    readOpening(prompt(text.slice(0, labels[0].start).trim()), labels[0], conversation, output);
    labels.forEach((label, index) => {
      const next = labels[index + 1];
      const body = text.slice(label.end, next?.start).trim();
      if (label.isPerson) {
        const typed = prompt(body);
        conversation.prompt(typed, { doubt: promptDoubt(typed.trim(), label, next, hasReplies) });
      } else {
        // Copying a page loses the fences, but keeps the button on each code block.
        const prose = reply(withoutTrailingSpaces(body));
        conversation.reply({ prose, hasCode: /^(Copy code|CopyEdit|Copy\nEdit)$/m.test(prose) });
      }
    });
    output.add(conversation.finish());
  }

  Readers.labelled = {
    ORIGIN, ASSISTANTS, REPLY_SIGN, REPLY_IN_JSON, held, labelPattern, findLabels, outsideCode, withoutTrailingSpaces,
    read: readLabelled,
  };
}
