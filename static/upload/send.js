// Every request that the upload page makes of the API.

const RETRY_SECONDS = [1, 3, 8];

// Read each time, because becoming a guest on the first upload changes it.
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

class SendError extends Error {
  constructor(message, { mayPass = false } = {}) {
    super(message);
    this.mayPass = mayPass;
  }
}

/** A GET without a body. Throws an error whose message is for the person. */
export async function send(url, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() } };
  let response;
  try {
    response = await fetch(url, body ? { ...post, body: JSON.stringify(body) } : {});
    if (response.ok) return await response.json();
  } catch {
    throw new SendError("The server can’t be reached. Nothing is lost, so try again.", { mayPass: true });
  }
  if (response.status === 401) {
    throw new SendError("Rubric needs cookies to keep your sessions yours. Allow them, then reload.");
  }
  const { detail } = await response.json().catch(() => ({}));
  throw new SendError(detail ?? `The server answered with error ${response.status}. Try again.`, {
    mayPass: response.status >= 500,
  });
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
