"use strict";
// Decides whether unlabelled text is plainly one prompt. Any passage after the first could be its answer, so each
// needs a reason to be taken for the person's.
{
  const { voice } = Readers;
  const { ASSISTANTS, MODEL_SAID, PEOPLE, REPLY_SIGN, YOU_SAID } = Readers.speakers;
  const REPLY_IN_JSON = new RegExp(
    '"(?:role|sender|from|type|author|speaker)"\\s{0,9}:\\s{0,9}"(?:assistant|model|gpt|bot|ai|gemini)"|' +
      '"(?:assistant|completion|response|answer|reply|mapping|chat_messages)"\\s{0,9}:',
    "i",
  );
  const REPLY_IN_TAGS = /<\|?(?:assistant|model|ai|bot|gpt|response|answer|reply)\|?>(?!\.\.\.|…|\s*<\/)[^]{1,20}|\[\/INST\]|<\|im_start\|>/i;
  // Some copies lose their line breaks.
  const OPENS_WITH_LABEL = new RegExp(`^\\W{0,8}(?:${YOU_SAID}|${PEOPLE}|Q|Question|Prompt)[*_]{0,2} ?[:：]`, "i");
  const LABEL_IN_LINE = new RegExp(`(?:^|[^a-z])(?:${MODEL_SAID}|${ASSISTANTS}|A|Answer|Response)[*_]{0,2} ?[:：]`, "i");
  const LABEL_ENDS_LINE = new RegExp(`${MODEL_SAID} ?[:：]?[ \\t]*\\n`);
  const DETAIL = /^[A-Za-z][\w ]{0,20}: \S{1,40}(?: \S{1,20})?$(?<![.!?])/;
  const NAMED = /^\W{0,8}[^\s:：][^\n:：]{0,30}[:：]/;

  const hasReplyLabel = (text) =>
    REPLY_SIGN.test(text) ||
    REPLY_IN_JSON.test(text) ||
    LABEL_ENDS_LINE.test(text) ||
    (OPENS_WITH_LABEL.test(text) && LABEL_IN_LINE.test(text));

  const introduces = ({ text, kind }) => kind === "prose" && (/[:：][*_]{0,2}$/.test(text.slice(-3)) || (voice.headsPromptPart(text) && !text.includes(":")));

  // `earlier` says what has come so far: {hasAsked, awaitsMaterial, isNamed}.
  function isOwn(passage, before, earlier, isLast) {
    const { text, kind, opensParagraph } = passage;
    if (kind === "rest" || (kind !== "code" && voice.soundsLikeReply(text))) return false;
    if (introduces(before)) return true;
    if (kind === "code") return earlier.awaitsMaterial;
    if (kind === "list") return !opensParagraph && voice.headsPromptPart(before.text);
    if (voice.headsPromptPart(text)) return true;
    if (DETAIL.test(text)) return !isLast && !opensParagraph && !earlier.hasAsked && !earlier.isNamed;
    if (voice.followsUp(text) || voice.advises(text) || (NAMED.test(text) && !introduces(passage))) return false;
    if (voice.speaksOfSelf(text) || voice.instructs(text)) return true;
    return isLast && !earlier.hasAsked && voice.isQuestion(text) && !/\byou\b/i.test(text);
  }

  // "Here is a list" opens prompts too, but those go on to ask for something.
  function opensWithReply(passages) {
    const { text = "" } = passages[0] ?? {};
    const asks = (each) => voice.isRequest(each.text) || voice.speaksOfSelf(each.text);
    return voice.surelyReply(text) || (passages.length > 1 && voice.soundsLikeReply(text) && !passages.some(asks));
  }

  function isOnePrompt(text) {
    const passages = Readers.passages(text);
    const earlier = { hasAsked: false, awaitsMaterial: false, isNamed: NAMED.test(text) && passages[0].kind === "prose" };
    const allAreOwn = passages.every((passage, index) => {
      // Each item of a list might be a message.
      if (!index && passage.kind === "list" && passage.text.includes("\n")) return false;
      if (index && !isOwn(passage, passages[index - 1], earlier, index === passages.length - 1)) return false;
      const isProse = passage.kind === "prose";
      earlier.hasAsked ||= isProse && voice.isRequest(passage.text);
      earlier.awaitsMaterial = isProse && voice.pointsAhead(passage.text);
      return true;
    });
    return allAreOwn && !opensWithReply(passages) && !hasReplyLabel(text) && !REPLY_IN_TAGS.test(text);
  }

  Object.assign(Readers, { isOnePrompt, opensWithReply, hasReplyLabel, REPLY_IN_JSON });
}
