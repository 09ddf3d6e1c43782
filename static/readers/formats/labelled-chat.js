"use strict";
// A chat written out with labels such as "User:" and "Assistant:".
{
  const { labelled } = Readers;
  const LABEL = labelled.labelPattern("User|Human|You|Me", `${labelled.ASSISTANTS}|Model`);
  const PAGE_LABEL = /^(?:#{1,6} +)?(?:(?:ChatGPT|Gemini) said:? *$|Claude responded:)/im;
  const IN_REPLY = labelled.held("The reply before it ends with a colon, so it may be an example in that reply.");

  function findLabels(text) {
    const all = labelled.outsideCode(text, labelled.findLabels(text, LABEL));
    const wording = (label) => text.slice(label.start, label.end);
    const hasColon = (label) => /[:：]/.test(wording(label));
    // A chat keeps to one style: among labels with colons, a bare "User" is a heading or a table cell.
    const withColons = all.filter(hasColon);
    const styled = withColons.some((label) => label.isPerson) ? withColons : all;
    // "Model: X200" is more often a detail in a prompt than a speaker.
    const isModel = (label) => /model/i.test(wording(label));
    const others = styled.filter((label) => !isModel(label));
    const modelSpeaks = others.every((label) => label.isPerson) && (others.length > 1 || others[0]?.start === 0);
    const labels = modelSpeaks ? styled : others;
    const people = labels.filter((label) => label.isPerson);
    if (!people.length) return [];
    if (people.length < labels.length) return labels;
    return people.length > 1 || (hasColon(people[0]) && !text.slice(0, people[0].start).trim()) ? people : [];
  }

  Readers.textFormats.push({
    isOftenQuoted: true,
    find(text, file) {
      // A copied page often lacks its first label, and its first prompt may quote a dialogue.
      const labels = file.isProse ? findLabels(text) : [];
      const page = labels.length ? text.search(PAGE_LABEL) : -1;
      return labels.length && (page < 0 || labels[0].start === 0) ? labels[0].start : -1;
    },
    read(text, output) {
      const labels = findLabels(text);
      labels.forEach((label, index) => {
        const before = labels[index - 1];
        if (label.isPerson && before?.isPerson === false && text.slice(before.end, label.start).trim().endsWith(":")) {
          label.doubt = IN_REPLY;
        }
      });
      labelled.read(text, labels, output, { prompt: (body) => body.replace(/\n(?:-{3,9}|={3,9})$/, "") });
    },
  });
}
