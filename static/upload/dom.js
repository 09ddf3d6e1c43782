// Everything that people wrote goes into the page through textContent, never as markup.

export const byId = (id) => document.getElementById(id);

export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** A copy of a <template> with its data-slot elements filled. An empty slot is hidden. */
export function fromTemplate(id, slots) {
  const element = byId(id).content.firstElementChild.cloneNode(true);
  for (const [name, text] of Object.entries(slots)) {
    Object.assign(element.querySelector(`[data-slot="${name}"]`), { textContent: text, hidden: !text });
  }
  return element;
}

const MOST_NOTICES = 8;

export function showNotices(container, messages, level) {
  const extra = messages.length - MOST_NOTICES;
  const shown = extra > 1 ? [...messages.slice(0, MOST_NOTICES), `And ${extra} more like these.`] : messages;
  container.replaceChildren(
    ...shown.map((textContent) => Object.assign(document.createElement("p"), { className: `notice ${level}`, textContent })),
  );
}
