"use strict";
// A first guess at who wrote what in unlabelled text, for the person to correct. Nothing is sent on a guess alone.
// A block is {author, text, hasCode}, and its author is "person", "model", or null for the page's own words.
{
  const { furniture, voice } = Readers;
  const ANY_LABEL = /^[^\p{L}\n]{0,10}(\p{L}[\p{L}\p{M}\d .-]{0,28}?) ?(?:[*_\]]{0,2} ?(?::[*_]{0,2}(?=\s)|：)|\*\*$)/gmu;
  const ANSWERS = /^(?:a|answer|response|reply|model)$/i;
  const ASKS = /^(?:q|question|prompt|user|human|me|you)$/i;
  const LONGEST_FOLLOW_UP = 400;
  const SHORTEST_ANSWER = 12;
  const LONGEST_TITLE = 100;
  const LONGEST_SEARCH = 200_000;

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
    const first = labels[0]?.start < LONGEST_TITLE ? names[0] : undefined;
    const second = answerer ?? names[1];
    const turns = names.filter((name) => name === first || name === second);
    const takeTurns = turns.every((name, index) => name === (index % 2 ? second : first));
    return first !== second && takeTurns && turns.length > (answerer ? 1 : 2) ? [first, second] : null;
  }

  function byLabels(text) {
    const all = Array.from(text.slice(0, LONGEST_SEARCH).matchAll(ANY_LABEL), ({ 0: whole, 1: name, index }) => ({
      name,
      start: index,
      end: index + whole.length,
    }));
    const speakers = speakersIn(all);
    const labels = all.filter(({ name }) => speakers?.includes(name));
    if (!labels.length) return null;
    const said = labels.map(({ name, end }, index) =>
      block(name === speakers[0] ? "person" : "model", text.slice(end, labels[index + 1]?.start ?? LONGEST_SEARCH)),
    );
    // Past the search, nobody knows who speaks.
    return [block(null, text.slice(0, labels[0].start)), ...said, block(null, text.slice(LONGEST_SEARCH))];
  }

  const isCasual = (text) => /^[a-z]/.test(text);
  const isBrief = ({ text, kind }) => kind === "prose" && text.length < LONGEST_FOLLOW_UP;

  const soundsLikeModel = (text) => voice.soundsLikeReply(text) || voice.advises(text) || voice.narrates(text);

  // In a chat, what follows a prompt is its answer unless something says otherwise.
  function startsReply({ text, kind, opensParagraph }, before) {
    if (kind !== "code" && voice.soundsLikeReply(text)) return true;
    if (Readers.speakers.REPLY_SIGN.test(text.slice(0, 60))) return true;
    if (/[:,]$/.test(before.text.slice(-1))) return false;
    if (kind !== "prose") return opensParagraph && !voice.pointsAhead(before.text);
    return soundsLikeModel(text) || !(voice.headsPromptPart(text) || voice.speaksOfSelf(text) || voice.instructs(text));
  }

  function startsPrompt(passage, before, next, reply) {
    const { text, kind } = passage;
    const isSoleParagraph = reply.start === before.start && !voice.isRequest(next?.text ?? "");
    if (kind !== "prose" || voice.soundsLikeReply(text) || /[:：]$/.test(before.text.slice(-1)) || /^[#*]/.test(text)) return false;
    if (next?.kind === "prose" && voice.opensReply(next.text) && !soundsLikeModel(text)) return true;
    if (!isBrief(passage) || text.endsWith(":") || voice.narrates(text)) return false;
    if (voice.closesReply(before.text) && next) return true;
    if (voice.advises(text) || !next) return false;
    if (voice.followsUp(text) || voice.speaksOfSelf(text) || voice.instructs(text)) return true;
    if (!passage.opensParagraph || !next.opensParagraph || !text.includes(" ") || /[=()]/.test(text)) return false;
    return voice.isQuestion(text) || isCasual(text) || (voice.asks(text) && (isSoleParagraph || /\b(?:it|them|that|me)\b/.test(text)));
  }

  function byWording(text, passages) {
    const runs = [];
    passages.forEach((passage, index) => {
      const run = runs.at(-1);
      const changes = run && (run.author === "person" ? startsReply : startsPrompt)(passage, passages[index - 1], passages[index + 1], run);
      if (!run) runs.push({ ...passage, author: Readers.opensWithReply(passages) ? "model" : "person" });
      else if (changes) runs.push({ ...passage, author: run.author === "person" ? "model" : "person" });
      else run.end = passage.end;
    });
    return runs.map(({ author, start, end }) => block(author, text.slice(start, end)));
  }

  // Without any of these, a long text is more likely one prompt than a chat.
  function seemsAChat(text, passages, guess) {
    const prose = passages.slice(1).filter(({ kind }) => kind === "prose");
    if (Readers.hasReplyLabel(text.slice(0, LONGEST_SEARCH)) || Readers.opensWithReply(passages)) return true;
    if (prose.some((each) => voice.soundsLikeReply(each.text))) return true;
    if (guess.some(({ author, text: words }, index) => index > 1 && author === "person" && voice.followsUp(words))) return true;
    const [first, second] = guess;
    const takesTurns = (each, index) => each.opensParagraph && voice.isRequest(each.text) === (index % 2 === 0);
    if (passages.length > 3 && passages.every(takesTurns)) return true;
    if (!(second?.text.length > SHORTEST_ANSWER) || first.text.includes("\n") || !voice.isRequest(first.text)) return false;
    const goesOnAsking = voice.isRequest(second.text) || voice.limits(second.text);
    return !voice.pointsAhead(first.text) && !goesOnAsking && (voice.isQuestion(first.text) || soundsLikeModel(second.text.slice(0, 200)));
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
