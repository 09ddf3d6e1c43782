// <button type="button" data-copy="#selector"> copies that element's value or text.
// One listener on the document, so that buttons which htmx swaps in work too.

const SHOWN_MS = 2500;
const waiting = new WeakMap();

// Screen readers only announce changes to a live region that was already on the page.
const announcer = Object.assign(document.createElement("span"), { className: "visually-hidden", ariaLive: "polite" });
document.body.append(announcer);

async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    return true;
  } catch {
    // Browsers give no clipboard API to a site served over plain HTTP, unless it is on this machine.
    if (source.select) source.select();
    else getSelection().selectAllChildren(source);
    return document.execCommand("copy");
  }
}

function say(button, words) {
  const { label = [...button.childNodes], timer } = waiting.get(button) ?? {};
  clearTimeout(timer);
  button.textContent = announcer.textContent = words;
  const restore = () => {
    button.replaceChildren(...label);
    announcer.textContent = "";
    waiting.delete(button);
  };
  waiting.set(button, { label, timer: setTimeout(restore, SHOWN_MS) });
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button[data-copy]");
  if (!button) return;
  const copied = await copy(document.querySelector(button.dataset.copy));
  if (copied) button.focus();
  say(button, copied ? "Copied" : "Selected: copy it yourself");
});
