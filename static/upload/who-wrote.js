// The step "Who wrote this?": one row a block, which the person flips, joins, splits or edits.

import { cutsIn } from "./blocks.js";
import { byId, fromTemplate } from "./dom.js";
import { makeEditable, showText } from "./editor.js";

let blocks = null;
let onChange = null;

const rowAt = (index) => byId("blocks").children[index];
const control = (row, action) => row.querySelector(`[data-action=${action}]`);

/** The rows are made anew, so the focus is put back on the one that changed. */
function redraw(focusAt) {
  byId("blocks").replaceChildren(...blocks.list.map(blockRow));
  onChange();
  const row = rowAt(Math.min(focusAt, blocks.list.length - 1));
  (row?.querySelector("input:checked") ?? row?.querySelector("input"))?.focus();
}

function cutButton(index, at) {
  const button = fromTemplate("block-cut", {});
  button.setAttribute("aria-label", `Split here, before “${blocks.list[index].text.slice(at, at + 40)}”`);
  button.addEventListener("click", () => {
    blocks.split(index, at);
    redraw(index + 1);
  });
  return button;
}

function toggleCuts(row, index) {
  const [shown, button, { text }] = [row.querySelector(".turn-text"), control(row, "split"), blocks.list[index]];
  const isSplitting = row.classList.toggle("splitting");
  button.textContent = isSplitting ? "Cancel" : "Split";
  control(row, "edit").disabled = isSplitting;
  if (!isSplitting) return showText(row, text);
  const cuts = cutsIn(text);
  const piece = (from, to) => text.slice(from, to).trimEnd();
  shown.replaceChildren(piece(0, cuts[0]), ...cuts.flatMap((at, nth) => [cutButton(index, at), piece(at, cuts[nth + 1])]));
  return shown.querySelector("button").focus();
}

function blockRow({ author, text }, index) {
  const name = `block ${index + 1}`;
  const row = fromTemplate("preview-block", { number: `Who wrote ${name}?` });
  for (const choice of row.querySelectorAll("input")) {
    Object.assign(choice, { name: `author-${index}`, checked: choice.value === author });
    choice.addEventListener("change", () => {
      blocks.flip(index, choice.value);
      onChange();
    });
  }
  showText(row, text);
  // A reply is shown in a short box, which a keyboard must be able to scroll.
  if (text.length > 120 || text.includes("\n")) row.querySelector(".turn-text").tabIndex = 0;
  const [split, join] = [control(row, "split"), control(row, "join")];
  const offerSplit = () => (split.hidden = !cutsIn(blocks.list[index].text).length);
  offerSplit();
  split.addEventListener("click", () => {
    if (row.querySelector("textarea")) control(row, "edit").click();
    toggleCuts(row, index);
  });
  join.hidden = index === 0;
  join.addEventListener("click", () => {
    blocks.joinWithAbove(index);
    redraw(index - 1);
  });
  const write = (words) => {
    blocks.edit(index, words);
    offerSplit();
    onChange();
  };
  makeEditable(row, { name, read: () => blocks.list[index].text, write });
  return row;
}

export function showBlocks(shown, whenChanged) {
  [blocks, onChange] = [shown, whenChanged];
  byId("blocks").replaceChildren(...blocks.list.map(blockRow));
}

byId("undo-blocks").addEventListener("click", () => {
  const before = blocks.list;
  blocks.undo();
  redraw(Math.max(0, blocks.list.findIndex((block, index) => block !== before[index])));
});
