// The only request that carries anything from a transcript.

/** `stopsAll` is true when the next conversation would fare no better. */
export class SendError extends Error {
  constructor(message, { stopsAll }) {
    super(message);
    this.stopsAll = stopsAll;
  }
}

const ABOUT_THIS_SESSION = [413, 422];

// Read each time, because becoming a guest on the first upload changes it.
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

export async function send(url, session) {
  let response;
  try {
    response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
      body: JSON.stringify(session),
    });
  } catch {
    throw new SendError("The server can’t be reached. Your choices are still here, so try again.", { stopsAll: true });
  }
  if (response.ok) return response.json();
  if (response.status === 401) {
    throw new SendError("Rubric needs cookies to keep your sessions yours. Allow them, then reload.", { stopsAll: true });
  }
  const { detail } = await response.json().catch(() => ({}));
  throw new SendError(detail ?? `The server answered with error ${response.status}. Try again.`, {
    stopsAll: !ABOUT_THIS_SESSION.includes(response.status),
  });
}
