"use strict";
// VS Code's Copilot Chat: a session as one object, or from 1.109 a snapshot followed by patches.
{
  const { isObject, list, string } = Readers;
  const CHAT = Readers.origin("copilot", "Copilot Chat", "chat");
  const [SNAPSHOT, SET, APPEND, DELETE] = [0, 1, 2, 3];
  const BUTTON =
    /^(?:@\w+ (?:Try Again|Continue|Pause|Enable|Accept)(?:: ".*")?|Start implementation)$|^\[Terminal \S+ notification/;
  const ONLY_COMMANDS = /^(?:[@/][\w.:-]+(?:\s+|$)){1,3}$/;
  const PROMPT_FILE = /^Follow instructions in \[[^\n]{1,200}?\]\([^\n]{1,1000}?\)\./;
  const EDITS = ["textEditGroup", "notebookEditGroup"];

  function typedPart({ message, confirmation, isSystemInitiated }) {
    const text = string(message?.text ?? message)
      .replace(PROMPT_FILE, "")
      .trim();
    return confirmation || isSystemInitiated || BUTTON.test(text) || ONLY_COMMANDS.test(text) ? "" : text;
  }

  function readSession(session, output) {
    const requests = session.requests.filter(isObject);
    const kinds = (request) => list(request.response).map((item) => item?.kind);
    const usesTools = requests
      .flatMap(kinds)
      .some((kind) => kind === "toolInvocationSerialized" || EDITS.includes(kind));
    const conversation = new Readers.Conversation(usesTools ? { ...CHAT, kind: "agent" } : CHAT, {
      // An export leaves out the session's id and date.
      id: session.sessionId ?? requests[0]?.requestId,
      startedAt: requests[0]?.timestamp ?? session.creationDate,
    });
    for (const request of requests) {
      if (!request.message) output.skip("unknownRecord");
      conversation.prompt(typedPart(request));
      const prose = list(request.response).map((item) =>
        string(item?.kind === "markdownContent" ? item.content?.value : !item?.kind && item?.value),
      );
      const hasError = Boolean(request.result?.errorDetails);
      const hasCode = kinds(request).some((kind) => EDITS.includes(kind));
      if (prose.length || hasError) conversation.reply({ prose: prose.join(""), hasCode, hasError });
    }
    output.add(conversation.finish());
  }

  function applyPatch(session, { kind, k: path, v: value, i: keep }) {
    if (path[0] !== "requests") return;
    const key = path.at(-1);
    const own = (holder, name) => (Object.hasOwn(holder, name) ? holder[name] : undefined);
    const parent = path.slice(0, -1).reduce(own, session);
    if (key === "__proto__" || (Array.isArray(parent) && !(key <= parent.length)))
      throw new RangeError("There is no such place.");
    if (kind !== APPEND) parent[key] = kind === SET ? value : undefined;
    else parent[key] = appended(list(own(parent, key)), keep, list(value));
  }

  function appended(items, keep, more) {
    if (Number.isInteger(keep) && keep < items.length) items.length = keep;
    for (const item of more) items.push(item);
    return items;
  }

  const isPatch = (record) => [SET, APPEND, DELETE].includes(record.kind) && Array.isArray(record.k);
  const isSession = (record) =>
    Array.isArray(record?.requests) &&
    ("responderUsername" in record ||
      "creationDate" in record ||
      string(record.requests[0]?.requestId).startsWith("request_"));

  Readers.jsonFormats.push({
    recognises: isSession,
    start: Readers.wholeRecords(readSession),
  });

  Readers.jsonFormats.push({
    recognises: (record) => (record.kind === SNAPSHOT && isObject(record.v)) || isPatch(record),
    start(output) {
      let session = null;
      return {
        read(record) {
          if (record.kind === SNAPSHOT) {
            session = { requests: [], ...record.v };
          } else if (isPatch(record)) {
            if (!session) output.skip("noStart");
            applyPatch((session ??= { requests: [] }), record);
          } else {
            output.skip("unknownRecord");
          }
        },
        finish: () => readSession(session, output),
      };
    },
  });
}
