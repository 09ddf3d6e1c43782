"use strict";
// A first guess at who wrote what in unlabelled text, for the person to correct. Nothing is sent on a guess alone.
// A block is {author, text, hasCode}, and its author is "person", "model", or null for the page's own words.
{
  const { furniture, voice } = Readers;
  const ANY_LABEL = /^[^\p{L}\n]{0,10}(\p{L}[\p{L}\p{M}\d .-]{0,28}?) ?(?:[*_\]]{0,2} ?[:：][*_]{0,2}|\*\*$)/gmu;
  const ANSWERS = /^(?:a|answer|response|reply|model)$/i;
  const ASKS = /^(?:q|question|prompt|user|human|me|you)$/i;
  const LONGEST_FOLLOW_UP = 400;

  const block = (author, text) => ({
    author,
    text: author === "person" ? furniture.withoutButtons(text.trim()) : text.trim(),
    hasCode: Readers.replyFacts({ prose: text }).has_code || furniture.hasCodeButton(text),
  });

  // Two names that take turns, such as "Q:" and "A:", or labels in a language that we don't know.
  function speakersIn(labels) {
    const names = labels.map(({ name }) => name);
    const asker = names.find((name) => ASKS.test(name));
    const answerer = names.find((name) => ANSWERS.test(name) || Readers.speakers.REPLY_SIGN.test(`${name}:`));
    if (asker && answerer) return [asker, answerer];
    const counts = new Map(Readers.tally(names));
    const first = names.find((name) => counts.get(name) > 1);
    const second = answerer ?? names.find((name, index) => name !== first && index > names.indexOf(first) && counts.get(name) > 1);
    return first && second && first !== second && labels[names.indexOf(first)].start < 200 ? [first, second] : null;
  }

  function byLabels(text) {
    const all = Array.from(text.slice(0, Readers.MEGABYTE).matchAll(ANY_LABEL), ({ 0: whole, 1: name, index }) => ({
      name,
      start: index,
      end: index + whole.length,
    }));
    const speakers = speakersIn(all);
    const labels = all.filter(({ name }) => speakers?.includes(name));
    if (!labels.length) return null;
    const said = labels.map(({ name, end }, index) =>
      block(name === speakers[0] ? "person" : "model", text.slice(end, labels[index + 1]?.start)),
    );
    return [block(null, text.slice(0, labels[0].start)), ...said];
  }

  const isCasual = (text) => /^[a-z]/.test(text);
  const isBrief = ({ text, kind }) => kind === "prose" && text.length < LONGEST_FOLLOW_UP;

  function startsReply(passage, before, next) {
    const { text, kind } = passage;
    if (kind !== "code" && voice.soundsLikeReply(text)) return true;
    if (Readers.speakers.REPLY_SIGN.test(text.slice(0, 60))) return true;
    if (/[:,]$/.test(before.text) || kind !== "prose" || voice.headsPromptPart(text) || isCasual(text)) return false;
    if (voice.speaksOfSelf(text) && !voice.advises(text)) return false;
    if (next && isBrief(next) && voice.followsUp(next.text)) return true;
    return !voice.asks(text) && !voice.limits(text) && !voice.isQuestion(text);
  }

  function startsPrompt(passage, before, next) {
    const { text, kind } = passage;
    if (kind !== "prose" || voice.soundsLikeReply(text) || /[:：]$/.test(before.text) || /^[#*]/.test(text)) return false;
    if (next?.kind === "prose" && voice.opensReply(next.text)) return true;
    if (voice.advises(text) || !isBrief(passage) || text.endsWith(":")) return false;
    if (voice.closesReply(before.text) || voice.followsUp(text) || voice.speaksOfSelf(text)) return true;
    const standsApart = passage.opensParagraph && next?.opensParagraph !== false;
    return standsApart && text.includes(" ") && (voice.isQuestion(text) || isCasual(text) || /\b(?:it|them|that|me)\b/.test(text) && voice.asks(text));
  }

  function byWording(text, passages) {
    const runs = [];
    passages.forEach((passage, index) => {
      const run = runs.at(-1);
      const changes = run && (run.author === "person" ? startsReply : startsPrompt)(passage, passages[index - 1], passages[index + 1]);
      if (!run) runs.push({ ...passage, author: voice.soundsLikeReply(passage.text) ? "model" : "person" });
      else if (changes) runs.push({ ...passage, author: run.author === "person" ? "model" : "person" });
      else run.end = passage.end;
    });
    return runs.map(({ author, start, end }) => block(author, text.slice(start, end)));
  }

  // Without any of these, a long text is more likely one prompt than a chat.
  function seemsAChat(text, passages, guess) {
    const prose = passages.filter(({ kind }) => kind === "prose");
    if (Readers.hasReplyLabel(text) || prose.some((each) => voice.soundsLikeReply(each.text))) return true;
    if (guess.some(({ author, text: words }, index) => index > 1 && author === "person" && voice.followsUp(words))) return true;
    const [first, second] = guess;
    const isAnswered = second && voice.isRequest(first.text) && !voice.pointsAhead(first.text) && !first.text.includes("\n");
    return Boolean(isAnswered) && (voice.isQuestion(first.text) || voice.advises(second.text) || guess.length > 2);
  }

  // Text that is more likely one prompt comes back as a single block, word for word.
  function guess(whole) {
    const { above, rest } = furniture.belowHeader(whole);
    const text = furniture.withoutFooter(rest);
    const passages = Readers.passages(text);
    const labelled = byLabels(text);
    const blocks = labelled ?? byWording(text, passages);
    if (!labelled && text === whole && !seemsAChat(text, passages, blocks)) return [{ ...block(null, whole), author: "person" }];
    return [block(null, above), ...blocks, block(null, rest.slice(text.length))].filter((each) => each.text);
  }

  Readers.blocksOf = { block, guess };
}
