"use strict";
// A chat with labels: copied from a page ("You said:", "ChatGPT said:") or written out ("User:", "Assistant:").
{
  const { held, pasted, voice } = Readers;
  const QUOTES_DIALOGUE = { reason: "It quotes a dialogue, which is sent as part of the prompt.", send: true };
  const MAY_QUOTE = held("It may be a chat under a note, or one prompt that quotes a dialogue.");
  const ONE_SIDED = held("Its replies are labelled but its prompts aren't, so each prompt runs on from the reply before.");
  const withoutClosingRule = (body) => body.replace(/\n(?:-{3,9}|={3,9}|\*{3,9})$/, "");

  // Each file is asked about twice and then read, and finding its labels is the slow part.
  const found = new WeakMap();
  function labelsOf(text, file) {
    if (!found.has(file)) found.set(file, Readers.chatLabels(text));
    return found.get(file);
  }

  // The words around the dialogue must ask for something to be done with it, and no answer may follow.
  function quotesDialogue(text, labels, sentences) {
    const [, ...below] = Readers.passages(text.slice(labels.at(-1).end)).map((passage) => passage.text);
    const request = [...sentences, ...below.slice(-1)].some(voice.isRequest);
    const isIntroduced = sentences.at(-1).endsWith(":") || sentences.some(voice.namesDialogue);
    const isOwn = (line) => !voice.soundsLikeReply(line) && (voice.isRequest(line) || voice.limits(line) || voice.speaksOfSelf(line));
    return request && isIntroduced && below.every(isOwn) && (below.length > 0 || sentences.some(voice.isRequest));
  }

  function read(text, output, file) {
    const { labels, isPage, sentences } = labelsOf(text, file);
    const lostFirstLabel = !labels[0].isPerson && !sentences.at(-1)?.endsWith(":");
    if (!isPage && sentences.length && !lostFirstLabel && !file.isGuess)
      pasted.readWhole(text, output, quotesDialogue(text, labels, sentences) ? QUOTES_DIALOGUE : MAY_QUOTE);
    else if (labels.length > 1 && !labels.some((label) => label.isPerson)) pasted.readWhole(text, output, ONE_SIDED);
    else pasted.readLabelled(text, labels, output, withoutClosingRule);
  }

  const finder = (wantsPage) => (text, file) => {
    const { labels, isPage } = labelsOf(text, file);
    return labels.length && isPage === wantsPage && (isPage || file.isProse) ? labels[0].start : -1;
  };

  Readers.textFormats.push({ find: finder(true), read }, { find: finder(false), read, isOftenQuoted: true });
}
