"use strict";
// Of the lines that look like labels, picks those that divide the chat. The rest are quoted by a prompt or a reply.
{
  const { furniture, outsideCode, voice } = Readers;
  const LONGEST_QUOTED_DIALOGUE = 40;

  const isPerson = (label) => label.isPerson;
  const isModel = (label) => !label.isPerson;
  const byPlace = (a, b) => a.start - b.start;
  const speakerOf = (label) => `${label.style} ${label.name}`;
  const isQuoted = (label, own) => label.style !== own.style && /^[ >+•-]/.test(label.style);

  const followsColon = (text, label, from = 0) => /[:：]\s*$/.test(text.slice(Math.max(from, label.start - 9), label.start));

  function pageLabels(found) {
    const all = found.filter((label) => label.isFromPage);
    const known = all.filter((label) => !label.isCustom);
    // Where the page names its model, "My manager said:" is part of a prompt.
    const labels = known.some(isModel) || !known.length ? known : all;
    // Pages put a label on a line of its own, so there "You said: ..." is a reply quoting the person.
    const standsAlone = labels.some((label) => label.isAlone) && (labels[0].isAlone || isModel(labels[0]));
    if (!standsAlone && (labels.length === 1 || !labels.some(isPerson))) return [];
    return labels.filter((label) => !standsAlone || label.isAlone || isModel(label));
  }

  function nameLabels(text, found) {
    const named = found.filter((label) => !label.isFromPage);
    // A chat keeps to one style: among labels with colons, a bare "User" is a heading or a table cell.
    const withColons = named.filter((label) => label.hasColon);
    const styled = withColons.some(isPerson) && !(named[0].isPerson && named[0].start === 0 && !named[0].hasColon) ? withColons : named;
    // "Model: X200" is more often a detail in a prompt than a speaker.
    const others = styled.filter((label) => label.name !== "model");
    const modelSpeaks = others.every(isPerson) && (others.length > 1 || others[0]?.start === 0);
    const labels = modelSpeaks ? styled : others;
    const people = labels.filter(isPerson);
    if (!people.length) return [];
    if (people.length < labels.length) return labels;
    const opensText = people[0].hasColon && !text.slice(0, people[0].start).trim();
    const fromPage = found.filter((label) => label.isFromPage && isModel(label) && !label.isCustom && label.isAlone);
    return people.length > 1 || opensText ? [...people, ...fromPage].sort(byPlace) : [];
  }

  // The person's first label shows what the others look like. Where it is lost, the model's first label does.
  function inOneStyle(labels) {
    const people = labels.filter(isPerson);
    const own = people.find((label) => label.style === labels[0].style) ?? people[0];
    return labels.filter((label) => isModel(label) || label.style === own.style);
  }

  // A prompt that ends with a colon introduces a dialogue. It runs until the model seems to speak twice in a row.
  function withoutQuotedDialogues(text, labels) {
    const kept = [];
    for (let index = 0; index < labels.length; index++) {
      const [label, next] = [labels[index], labels[index + 1]];
      kept.push(label);
      if (!label.isPerson || !next?.isPerson || !followsColon(text, next, label.end)) continue;
      const ahead = labels.slice(index + 1, index + 1 + LONGEST_QUOTED_DIALOGUE);
      const second = ahead.findIndex((each, at) => at > 0 && isModel(each) && isModel(ahead[at - 1]));
      if (second > 0) index += second;
    }
    return kept;
  }

  // Between two prompts several lines may name a model. One that speaks less often than a later one, or isn't laid
  // out as the person's labels are, is still part of the prompt. If in doubt, the first ends the prompt.
  function withoutQuotedModels(labels) {
    const runs = [{ models: [] }];
    for (const label of labels) {
      if (label.isPerson) runs.push({ person: label, models: [] });
      else runs.at(-1).models.push(label);
    }
    const turnsTaken = new Map(Readers.tally(runs.flatMap(({ models }) => [...new Set(models.map(speakerOf))])));
    const own = labels.find(isPerson) ?? labels[0];
    const fits = (label) => !isQuoted(label, own) && (label.isAlone || !own.isAlone);
    const rank = (label) => (fits(label) ? labels.length : 0) + turnsTaken.get(speakerOf(label));
    return runs.flatMap(({ person, models }) => {
      const speaker = models.reduce((best, label) => (rank(label) > rank(best) ? label : best), models[0]);
      const spoken = models.filter((label) => label.start >= speaker.start && speakerOf(label) === speakerOf(speaker));
      return person ? [person, ...spoken] : spoken;
    });
  }

  // A reply with a fence too many hides the labels after it, so those in a reply's code are kept, and doubted.
  function withThoseInCode(labels, inCode) {
    const speakers = new Set(labels.map(speakerOf));
    const hidden = inCode.filter((label) => speakers.has(speakerOf(label))).map((label) => ({ ...label, isInCode: true }));
    let isInReply = false;
    return [...labels, ...hidden].sort(byPlace).filter((label) => {
      if (!label.isInCode) isInReply = isModel(label);
      return !label.isInCode || isInReply;
    });
  }

  // Labels of another kind inside a prompt are a quoted dialogue if it is announced, or opens with the person. Otherwise
  // the chat may have changed its labels there, and the prompt holds a reply and the next prompt.
  function mayRunOn(text, label, inside) {
    const [first, second] = inside;
    if (!inside.some(isPerson) || followsColon(text, first, label.end)) return false;
    const isAlike = first.isFromPage === label.isFromPage && first.isAlone === label.isAlone;
    return isModel(first) || (isAlike && second?.isPerson !== false);
  }

  // Adds what the labels that were passed over say of each message: mayRunOn for a prompt, and for a reply the
  // quotedPrompts in it.
  function withWhatIsInside(text, labels, found) {
    let at = 0;
    return labels.map((label, index) => {
      const end = labels[index + 1]?.start ?? text.length;
      const inside = [];
      for (; found[at]?.start < end; at++)
        if (found[at].start > label.start && !isQuoted(found[at], label) && !found[at].isCustom) inside.push(found[at]);
      if (label.isPerson) return { ...label, mayRunOn: mayRunOn(text, label, inside) };
      const under = (each, nth) => (each.isPerson ? [text.slice(each.end, inside[nth + 1]?.start ?? end)] : []);
      return { ...label, quotedPrompts: inside.flatMap(under) };
    });
  }

  // The lines above the first label that say something, and so are no title.
  function sentencesAbove(text, label) {
    const { rest } = furniture.belowHeader(Readers.besidesHeader(text.slice(0, label.start)).trim());
    return rest.split("\n").map((line) => line.trim()).filter(voice.isSentence);
  }

  // Returns {labels, isPage, sentences, isIntroduced}. The last two describe what stands above the first label.
  Readers.chatLabels = (text) => {
    const all = Readers.speakers.find(text);
    const found = outsideCode(text, all);
    const [page, named] = [pageLabels(found), nameLabels(text, found)];
    const first = named.find(isPerson);
    // A copied page often lacks its first label, and its first prompt may quote a dialogue.
    const isPage = page.length > 0 && !(first?.start < page[0].start && !sentencesAbove(text, first).length);
    const chosen = isPage ? page : named;
    if (!chosen.length) return { labels: [], isPage, sentences: [] };
    const labels = withoutQuotedModels(withoutQuotedDialogues(text, inOneStyle(chosen)));
    const outside = new Set(found);
    return {
      labels: withThoseInCode(withWhatIsInside(text, labels, found), all.filter((label) => !outside.has(label))),
      isPage,
      sentences: sentencesAbove(text, chosen[0]),
      isIntroduced: followsColon(text, chosen[0]),
    };
  };

  // The words around the dialogue must ask for something to be done with it, and no answer may follow.
  Readers.quotesDialogue = (text, { labels, sentences, isIntroduced } = Readers.chatLabels(text)) => {
    if (!sentences.length) return false;
    const [, ...below] = Readers.passages(text.slice(labels.at(-1).end)).map((passage) => passage.text);
    const request = [...sentences, ...below.slice(-1)].some((line) => voice.isRequest(line) || line.includes("? "));
    const isAnnounced = isIntroduced || (labels[0].isPerson && sentences.some(voice.namesDialogue));
    const isOwn = (line) => !voice.soundsLikeReply(line) && (voice.isRequest(line) || voice.limits(line) || voice.speaksOfSelf(line));
    return request && isAnnounced && below.every(isOwn) && (below.length > 0 || sentences.some(voice.isRequest));
  };
}
