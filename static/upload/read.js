import { Conversation } from "./conversation.js";

/**
 * Reads {files} or {text} in a Web Worker. With isOnePrompt, the text or each loose file is a single prompt.
 * Resolves to {conversations, withoutTurns, notices, errors}, or to null if the signal cancels it.
 * Those in withoutTurns hold only text that was left out.
 */
export function read(workerUrl, input, { signal, onProgress }) {
  if (signal.aborted) return Promise.resolve(null);
  const worker = new Worker(workerUrl);
  const found = { conversations: [], withoutTurns: [], notices: [], errors: [] };
  const about = ({ file, message }) => (file ? `${file}: ${message}` : message);

  return new Promise((resolve) => {
    const handlers = {
      progress: (data) => onProgress({ ...data, found: found.conversations.length }),
      conversations: (data) => data.conversations.forEach((each) => found.conversations.push(new Conversation(each))),
      withoutTurns: (data) => data.conversations.forEach((each) => found.withoutTurns.push(new Conversation(each))),
      replaced: (data) => {
        const numbers = new Set(data.numbers);
        found.conversations = found.conversations.filter((_, number) => !numbers.has(number));
      },
      notice: (data) => found.notices.push(about(data)),
      error: (data) => found.errors.push(about(data)),
      done: () => resolve(found),
    };
    worker.onmessage = ({ data }) => handlers[data.type](data);
    worker.onerror = () => {
      found.errors.push("The reader stopped unexpectedly. Reload the page and try again.");
      resolve(found);
    };
    signal.addEventListener("abort", () => resolve(null));
    worker.postMessage(input);
  }).finally(() => worker.terminate());
}
