// Every request that the upload page makes of the API.

const RETRY_SECONDS = [1, 3, 8];

// Read each time, because becoming a guest on the first upload changes it.
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

// The last write, while it may have been carried out without the page hearing of it.
let unanswered = null;

// crypto.randomUUID is missing on a site without HTTPS.
const newKey = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The same key for the same write after no answer, so that the server gives the first result and does nothing twice. */
function keyFor(...write) {
  if (!unanswered?.write.every((part, at) => part === write[at])) unanswered = { write, key: newKey() };
  return unanswered.key;
}

class SendError extends Error {
  constructor(message, { mayPass = false, newJudge } = {}) {
    super(message);
    this.mayPass = mayPass;
    /** Set if the request was refused because the site's judge is no longer the one that it named. */
    this.newJudge = newJudge;
  }
}

const unreachable = () => new SendError("The server can’t be reached. Nothing is lost, so try again.", { mayPass: true });

function post(url, body, judge) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken(), "Idempotency-Key": keyFor(url, body, judge) };
  if (judge) headers["Rubric-Judge"] = encodeURIComponent(judge);
  return { method: "POST", headers, body };
}

/** A GET without a body. `judge` is the one that the person was shown. Throws an error whose message is for them. */
export async function send(url, body, { judge } = {}) {
  let response, answer;
  try {
    response = await fetch(url, body ? post(url, JSON.stringify(body), judge) : {});
    if (response.ok) answer = await response.json();
  } catch {
    throw unreachable();
  }
  // A proxy gives a 5xx for an answer that it lost, and this 409 says that the first request is still running.
  const mayPass = response.status >= 500 || (response.status === 409 && response.headers.has("Retry-After"));
  if (body && !mayPass) unanswered = null;
  if (response.ok) return answer;
  if (response.status === 401) {
    throw new SendError("Rubric needs cookies to keep your sessions yours. Allow them, then reload.");
  }
  const { detail, judge: newJudge } = await response.json().catch(() => ({}));
  throw new SendError(detail ?? `The server answered with error ${response.status}. Try again.`, { mayPass, newJudge });
}

/** This page as the server would draw it now. */
export async function currentPage() {
  const response = await fetch(location.pathname, { cache: "no-store" }).catch(() => Promise.reject(unreachable()));
  if (!response.ok) throw new SendError(`The server answered with error ${response.status}. Try again.`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** For a request that is safe to repeat. */
export async function sendPatiently(url, body, { signal, onWait } = {}) {
  for (const seconds of RETRY_SECONDS) {
    try {
      return await send(url, body);
    } catch (error) {
      if (!error.mayPass) throw error;
      onWait?.();
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
      if (signal?.aborted) throw error;
    }
  }
  return send(url, body);
}
