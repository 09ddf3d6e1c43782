"use strict";
// Of the lines that look like labels, picks those that divide the chat. The rest are quoted by a prompt or a reply.
{
  const { voice } = Readers;
  const { outsideCode } = Readers.labelled;
  const LONGEST_QUOTED_DIALOGUE = 40;

  const isPerson = (label) => label.isPerson;
  const isModel = (label) => !label.isPerson;
  const speakerOf = (label) => `${label.style} ${label.name}`;
  const isQuoted = (label, own) => label.style !== own.style && /^[ >+•-]/.test(label.style);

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
    return people.length > 1 || opensText ? [...people, ...fromPage].sort((a, b) => a.start - b.start) : [];
  }

  // The person's first label shows what the others look like. Where it is lost, the model's first label does.
  function inOneStyle(labels) {
    const people = labels.filter(isPerson);
    const own = people.find((label) => label.style === labels[0].style) ?? people[0];
    return labels.filter((label) => isModel(label) || (label.style === own.style && (label.isFromPage || label.name === own.name)));
  }

  // A prompt that ends with a colon introduces a dialogue. It runs until the model seems to speak twice in a row.
  function withoutQuotedDialogues(text, labels) {
    const kept = [];
    for (let index = 0; index < labels.length; index++) {
      const [label, next] = [labels[index], labels[index + 1]];
      kept.push(label);
      if (!label.isPerson || !next?.isPerson || !/[:：]\s*$/.test(text.slice(Math.max(label.end, next.start - 9), next.start))) continue;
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

  // The lines above the first label that say something, and so are no title.
  const sentencesAbove = (text, label) =>
    Readers.furniture.belowHeader(text.slice(0, label.start).trim()).rest.split("\n").map((line) => line.trim()).filter(voice.isSentence);

  // Returns {labels, isPage, sentences}.
  Readers.chatLabels = (text) => {
    const found = outsideCode(text, Readers.speakers.find(text));
    const [page, named] = [pageLabels(found), nameLabels(text, found)];
    const first = named.find(isPerson);
    // A copied page often lacks its first label, and its first prompt may quote a dialogue.
    const isPage = page.length > 0 && !(first?.start < page[0].start && !sentencesAbove(text, first).length);
    const chosen = isPage ? page : named;
    if (!chosen.length) return { labels: [], isPage, sentences: [] };
    const labels = withoutQuotedModels(withoutQuotedDialogues(text, inOneStyle(chosen)));
    return { labels, isPage, sentences: sentencesAbove(text, chosen[0]) };
  };
}
