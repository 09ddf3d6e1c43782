// Keeps every page that polls truthful when what it waits for is gone, or the server doesn't answer.

const TIMEOUT_MS = 15_000;
const PAUSE_AFTER_FAULT_MS = 3_000;
const GONE = [401, 403, 404, 410];

const notice = Object.assign(document.createElement("p"), {
  className: "notice warning",
  role: "alert",
  textContent: "Rubric isn’t answering, so this page can’t tell how far the work is. It will keep asking.",
});
let pausedUntil = 0;

function whenPolling(name, listener) {
  document.addEventListener(name, (event) => {
    if (event.target.matches?.('[hx-trigger^="every"]')) listener(event, event.target);
  });
}

/** By GET even if a form led here, and with no fragment, or the browser would only scroll. */
function openAgain() {
  pausedUntil = Infinity;
  location.replace(location.pathname + location.search);
}

function showStalled(element) {
  pausedUntil = Date.now() + PAUSE_AFTER_FAULT_MS;
  element.classList.add("stalled");
  if (!notice.isConnected) element.before(notice);
}

/** As after a redirect to the sign-in page, or when a list has become empty. */
function isAnotherPage(xhr, element) {
  if (new URL(xhr.responseURL).pathname !== new URL(element.getAttribute("hx-get"), location).pathname) return true;
  const wanted = element.getAttribute("hx-select");
  return wanted && !new DOMParser().parseFromString(xhr.responseText, "text/html").querySelector(wanted);
}

whenPolling("htmx:configRequest", (event) => {
  event.detail.timeout = TIMEOUT_MS;
  if (Date.now() < pausedUntil) event.preventDefault();
});
whenPolling("htmx:sendError", (_, element) => showStalled(element));
whenPolling("htmx:timeout", (_, element) => showStalled(element));
whenPolling("htmx:beforeOnLoad", (event, element) => {
  const { xhr } = event.detail;
  if (GONE.includes(xhr.status) || (xhr.status === 200 && isAnotherPage(xhr, element))) {
    event.preventDefault();
    openAgain();
  } else if (xhr.status >= 400) {
    showStalled(element);
  } else {
    element.classList.remove("stalled");
    notice.remove();
  }
});
