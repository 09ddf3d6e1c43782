"use strict";
// Text copied from the page of ChatGPT, Gemini or another chat that labels turns "You said" and "<name> said".
{
  const { labelled } = Readers;
  // A custom GPT goes by its own name, which counts only with a colon and alone on its line.
  const LABEL = labelled.labelPattern("You said", `(?:${labelled.ASSISTANTS}) said|[^\\s#*][^\\n:]{0,40} said(?=:[*_ ]{0,4}$)`);
  const ABOVE_PROMPT = /^(?:(?:Skip to content|Chat history|Open sidebar|Uploaded (?:an )?image|Conversation with Gemini)(?:\n+|$)){1,20}/i;
  const ABOVE_REPLY = /^(?:(?:ChatGPT|Memory updated|Show thinking|Thought for .{1,30})(?:\n+|$)){1,5}/i;
  const FOOTER = /\n(?:ChatGPT|Gemini)(?: is AI and)? can make mistakes.{0,200}$/i;
  const KNOWN_NAME = new RegExp(`^\\W*(?:${labelled.ASSISTANTS}) said`, "i");

  function findLabels(text) {
    const all = labelled.findLabels(text, LABEL);
    const isKnown = (label) => label.isPerson || KNOWN_NAME.test(text.slice(label.start, label.end));
    const known = all.filter(isKnown);
    // Where the page names its model, "My manager said:" is part of a prompt.
    const labels = known.some((label) => !label.isPerson) || !known.length ? known : all;
    // Pages put a label on a line of its own, so there "You said: ..." is a reply quoting the person.
    const standsAlone = labels.some((label) => label.isAlone) && (labels[0].isAlone || !labels[0].isPerson);
    if (!standsAlone && !labels.some((label) => label.isPerson)) return [];
    if (!standsAlone && labels.every((label) => label.isPerson) && labels.length === 1) return [];
    return labelled.outsideCode(text, labels.filter((label) => !standsAlone || label.isAlone || !label.isPerson));
  }

  Readers.textFormats.push({
    find: (text) => (/ said/i.test(text) ? (findLabels(text)[0]?.start ?? -1) : -1),
    read(text, output) {
      labelled.read(text, findLabels(text), output, {
        prompt: (body) => body.replace(ABOVE_PROMPT, ""),
        reply: (body) => body.replace(ABOVE_REPLY, "").replace(FOOTER, ""),
      });
    },
  });
}
