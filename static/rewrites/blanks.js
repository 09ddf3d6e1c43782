// Selects one blank after another in "Try it", so that typing replaces it.

const BLANK = /\[blank ?[:：][^[\]\n]{1,400}\]/gi;

const field = document.querySelector("#your-version");
const button = document.querySelector("#next-blank");

const blanks = () => [...field.value.matchAll(BLANK)].map((found) => [found.index, found.index + found[0].length]);

function showCount() {
  const { length } = blanks();
  button.hidden = length === 0;
  button.textContent = `Next blank (${length} left)`;
}

function selectNext() {
  const all = blanks();
  const [start, end] = all.find(([from]) => from >= field.selectionEnd) ?? all[0];
  field.setSelectionRange(start, start); // a field scrolls to its caret on focus, but not to a selection
  field.focus();
  field.setSelectionRange(start, end);
}

function selectClicked() {
  const caret = field.selectionStart;
  const clicked = blanks().find(([start, end]) => start < caret && caret < end);
  if (clicked && caret === field.selectionEnd) field.setSelectionRange(...clicked);
}

if (field) {
  showCount();
  field.addEventListener("input", showCount);
  field.addEventListener("click", selectClicked);
  button.addEventListener("click", selectNext);
}
