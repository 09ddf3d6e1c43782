// <button data-copy="#selector"> copies that element's value or text.
// One listener on the document, so that buttons which htmx swaps in work too.

const SHOWN_MS = 2500;
const waiting = new WeakMap();

// Screen readers only announce changes to a live region that was already on the page.
const announcer = Object.assign(document.createElement("span"), { className: "visually-hidden", ariaLive: "polite" });
document.body.append(announcer);

async function copy(source) {
  const isField = source.matches("input, textarea");
  const text = isField ? source.value : source.textContent;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Browsers give no clipboard API to a site served over plain HTTP, unless it is on this machine.
    if (isField) source.select();
    else getSelection().selectAllChildren(source);
    return copyByCommand(text);
  }
}

function copyByCommand(text) {
  // The selection alone would miss text that is folded away.
  const supply = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

function say(button, words) {
  const { label = [...button.childNodes], timer } = waiting.get(button) ?? {};
  clearTimeout(timer);
  button.style.minWidth = `${button.offsetWidth}px`; // so that its neighbours stay put
  button.textContent = announcer.textContent = words;
  const restore = () => {
    button.replaceChildren(...label);
    button.style.minWidth = announcer.textContent = "";
    waiting.delete(button);
  };
  waiting.set(button, { label, timer: setTimeout(restore, SHOWN_MS) });
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button[data-copy]");
  if (!button) return;
  event.preventDefault();
  const copied = await copy(document.querySelector(button.dataset.copy));
  if (copied) button.focus();
  say(button, copied ? "Copied" : "Couldn’t copy");
});
