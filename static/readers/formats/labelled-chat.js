"use strict";
// A chat with labels: copied from a page ("You said:", "ChatGPT said:") or written out ("User:", "Assistant:").
{
  const { held, pasted } = Readers;
  const QUOTES_DIALOGUE = { reason: "It quotes a dialogue, which is sent as part of the prompt.", send: true };
  const MAY_QUOTE = held("It may be a chat under a note, or one prompt that quotes a dialogue.");
  const ONE_SIDED = held("Its replies are labelled but its prompts aren't, so each prompt runs on from the reply before.");
  const withoutClosingRule = (body) => body.replace(/\n(?:-{3,9}|={3,9}|\*{3,9})$/, "");

  // Each file is asked about twice and then read, and finding its labels is the slow part.
  const found = new WeakMap();
  function labelsOf(text, file) {
    // A folder holds many documents, and a chat among them has a label near its top.
    const isDocument = () => file.isGuess && !Readers.speakers.find(text.slice(0, Readers.LATEST_SIGN_IN_A_GUESS)).length;
    if (!found.has(file)) found.set(file, Readers.chatLabels(isDocument() ? "" : text));
    return found.get(file);
  }

  function read(text, output, file) {
    const chat = labelsOf(text, file);
    const { labels, isPage, sentences, isIntroduced } = chat;
    const lostFirstLabel = !labels[0].isPerson && !isIntroduced;
    if (!isPage && sentences.length && !lostFirstLabel && !file.isGuess)
      pasted.readWhole(text, output, Readers.quotesDialogue(text, chat) ? QUOTES_DIALOGUE : MAY_QUOTE);
    else if (labels.length > 1 && !labels.some((label) => label.isPerson)) pasted.readWhole(text, output, ONE_SIDED);
    else pasted.readLabelled(text, labels, output, withoutClosingRule);
  }

  const finder = (wantsPage) => (text, file) => {
    const { labels, isPage } = labelsOf(text, file);
    return labels.length && isPage === wantsPage && (isPage || file.isProse) ? labels[0].start : -1;
  };

  Readers.textFormats.push({ find: finder(true), read }, { find: finder(false), read, isOftenQuoted: true });
}
