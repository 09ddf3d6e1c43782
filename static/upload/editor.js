// Shows a passage in its row, and lets the person change it in place.

const LONG_CHARACTERS = 1500;
const LONG_LINES = 18;

export function showText(row, text) {
  const shown = row.querySelector(".turn-text");
  const isLong = text.length > LONG_CHARACTERS || text.split("\n").length > LONG_LINES;
  shown.textContent = text;
  shown.classList.toggle("long", isLong);
  if (isLong) shown.tabIndex = 0;
}

/** Every keystroke counts at once, so pressing Score with the box still open sends what it shows. */
export function makeEditable(row, { name, read, write }) {
  const [shown, button] = [row.querySelector(".turn-text"), row.querySelector("[data-action=edit]")];
  let box = null;

  function toggle() {
    if (box) {
      box.remove();
      box = null;
      showText(row, read());
      button.focus();
    } else {
      const rows = Math.min(12, Math.max(3, Math.round(shown.offsetHeight / 24) + 1));
      box = Object.assign(document.createElement("textarea"), { value: read(), dir: "auto", spellcheck: false, rows });
      box.setAttribute("aria-label", `Text of ${name}`);
      box.addEventListener("input", () => write(box.value));
      box.addEventListener("keydown", ({ key }) => key === "Escape" && toggle());
      shown.after(box);
      box.focus();
    }
    shown.hidden = Boolean(box);
    button.textContent = box ? "Done" : "Edit";
  }

  button.addEventListener("click", toggle);
}
