// The list of conversations, for a file that holds more than one.

import { byId, count, fromTemplate } from "./dom.js";

const ROWS_AT_A_TIME = 100;
const dateFormat = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

export function describe(conversation) {
  const { tool, date, session } = conversation;
  return [tool, date && dateFormat.format(date), count(session.turns.length, "turn")].filter(Boolean).join(" · ");
}

export class Picker {
  #all = [];
  #matching = [];
  #rows = new Map();

  constructor({ onOpen, onPick }) {
    this.onOpen = onOpen;
    this.onPick = onPick;
    byId("picker-search").addEventListener("input", () => this.#search());
    byId("picker-more").addEventListener("click", () => this.#addRows());
    byId("pick-all").addEventListener("change", ({ target }) => {
      for (const conversation of this.#matching) conversation.picked = target.checked;
      onPick();
    });
  }

  show(conversations) {
    this.#all = conversations;
    byId("picker").hidden = conversations.length < 2;
    byId("picker-heading").textContent = `${count(conversations.length, "conversation")} found`;
    byId("picker-search").value = "";
    this.#search();
  }

  /** Brings the ticks and the highlight in line with the conversations. */
  refresh(open = this.open) {
    this.open = open;
    for (const [conversation, row] of this.#rows) {
      Object.assign(row.querySelector("input"), { checked: conversation.picked, disabled: conversation.sent });
      row.querySelector("button").setAttribute("aria-current", conversation === open);
    }
    const picked = this.#matching.filter((conversation) => conversation.picked).length;
    const all = this.#matching.length;
    Object.assign(byId("pick-all"), { checked: picked > 0 && picked === all, indeterminate: picked > 0 && picked < all });
    byId("pick-all-label").textContent = all ? `Select all ${all.toLocaleString("en")}` : "Nothing matches";
  }

  #search() {
    const words = byId("picker-search").value.trim().toLowerCase();
    this.#matching = words ? this.#all.filter((conversation) => conversation.mentions(words)) : this.#all;
    this.#rows.clear();
    byId("picker-rows").replaceChildren();
    this.#addRows();
  }

  #addRows() {
    for (const conversation of this.#matching.slice(this.#rows.size, this.#rows.size + ROWS_AT_A_TIME)) {
      this.#rows.set(conversation, byId("picker-rows").appendChild(this.#row(conversation)));
    }
    byId("picker-more").hidden = this.#rows.size === this.#matching.length;
    this.refresh();
  }

  #row(conversation) {
    const row = fromTemplate("picker-row", { label: conversation.label, facts: describe(conversation) });
    const tick = row.querySelector("input");
    tick.setAttribute("aria-label", `Send: ${conversation.label}`);
    tick.addEventListener("change", () => {
      conversation.picked = tick.checked;
      if (tick.checked) this.onOpen(conversation);
      else this.onPick();
    });
    row.querySelector("button").addEventListener("click", () => this.onOpen(conversation));
    return row;
  }
}
