"use strict";
// Gemini CLI's session: one object, or from 0.39 a log of messages and of changes to their list.
{
  const { isObject, list, string } = Readers;
  const ORIGIN = Readers.origin("gemini-cli", "Gemini CLI", "agent");
  const EDITING_TOOLS = ["write_file", "replace", "edit"];
  const GENERATED_OPENINGS = [
    "I ran the following shell command:",
    "This is the Gemini CLI. We are setting up",
    "You are an AI agent that brings the power of Gemini",
    "Here is the user's editor context",
    "Here is a summary of changes in the user's editor context",
    "System: ",
  ];
  const SUMMARY = /^\s*<(scratchpad|state_snapshot)>/;
  const SUMMARY_RECEIVED = "Got it. Thanks for the additional context!";
  const withoutInjections = Readers.elementRemover("session_context|hook_context|loaded_context|state_snapshot");

  const parts = (content) => Readers.blocks(content).filter((part) => !part.thought);
  const words = (content) =>
    parts(content)
      .map((part) => string(part.text))
      .join("");

  function sentText(content) {
    // Text beside a tool's result is the rest of that result.
    if (parts(content).some((part) => part.functionResponse) || SUMMARY.test(words(content))) return "";
    const [typed] = withoutInjections(words(content)).split("--- Content from referenced files ---");
    const text = typed.trim();
    return GENERATED_OPENINGS.some((opening) => text.startsWith(opening)) ? "" : text;
  }

  function promptOf({ content, displayContent }) {
    const sent = sentText(content);
    const shown = sentText(displayContent) || sent;
    const command = Readers.slashCommand(shown);
    // Only a custom command is sent as something other than what was typed.
    const text = command ? (shown === sent ? "" : command.words) : shown;
    const hasAttachment = parts(content).some((part) => part.inlineData || part.fileData);
    return { sent, text, hasAttachment };
  }

  function replyOf({ type, content, toolCalls }) {
    const calls = [...list(toolCalls), ...parts(content).map((part) => part.functionCall)].filter(isObject);
    return {
      prose: type === "gemini" ? words(content) : "",
      hasCode: calls.some((call) => EDITING_TOOLS.includes(call.name)),
      hasError: type === "error" || calls.some((call) => call.status === "error"),
    };
  }

  // The exchanges so far, each a prompt and the messages after it, by id.
  class History {
    exchanges = [];
    #byId = new Map();

    add(message) {
      const prompt = message.type === "user" ? promptOf(message) : null;
      const id = message.id ?? Symbol();
      let exchange = this.#byId.get(id);
      if (prompt?.sent && !exchange) this.exchanges.push((exchange = { ids: new Set([id]), replies: new Map() }));
      exchange ??= this.exchanges.at(-1);
      if (!exchange) return;
      this.#byId.set(id, exchange);
      if (exchange.ids.has(id)) exchange.prompt = prompt ?? exchange.prompt;
      else exchange.replies.set(id, replyOf(message));
    }

    rewindTo(id) {
      const exchange = this.#byId.get(id);
      const index = this.exchanges.lastIndexOf(exchange);
      if (index < 0) throw new RangeError("There is no such message.");
      const later = [...exchange.replies.keys()];
      const isPrompt = exchange.ids.has(id);
      const dropped = this.exchanges.splice(isPrompt ? index : index + 1);
      const ids = dropped.flatMap(({ ids: own, replies }) => [...own, ...replies.keys()]);
      for (const gone of ids.concat(isPrompt ? [] : later.slice(later.indexOf(id)))) {
        this.#byId.delete(gone);
        exchange.replies.delete(gone);
      }
    }

    // Compression puts a summary in the place of the early exchanges, and gives the rest new ids.
    replaceWith(messages) {
      const isSummary = (message, index) =>
        message.type === "user" &&
        (SUMMARY.test(words(message.content)) || words(messages[index + 1]?.content) === SUMMARY_RECEIVED);
      const listed = new History();
      messages.forEach((message, index) => isSummary(message, index) || listed.add(message));
      const kept = this.#originalsOf(listed.exchanges);
      const firstKept = this.exchanges.indexOf(kept[0]);
      const summarised = messages.some(isSummary) ? this.exchanges.slice(0, firstKept < 0 ? undefined : firstKept) : [];
      this.exchanges = [...new Set([...summarised, ...kept])];
      this.#byId = new Map(
        this.exchanges.flatMap((each) => [...each.ids, ...each.replies.keys()].map((id) => [id, each])),
      );
    }

    // A copy has lost what was shown and which tools failed, so its original stands in.
    #originalsOf(copies) {
      const byText = new Map(this.exchanges.map(({ prompt }) => [prompt.sent, []]));
      for (const exchange of this.exchanges) byText.get(exchange.prompt.sent).push(exchange);
      const originals = [...copies].reverse().map((copy) => {
        const [id] = copy.ids;
        const original = this.#byId.get(id) ?? byText.get(copy.prompt.sent)?.pop() ?? copy;
        original.ids.add(id);
        if (!original.replies.size) original.replies = copy.replies;
        return original;
      });
      return originals.reverse();
    }
  }

  function start(output) {
    let header = {};
    let history = new History();

    function finish() {
      if (header.kind === "subagent") return output.skip("subagent");
      const conversation = new Readers.Conversation(ORIGIN, { id: header.sessionId, startedAt: header.startTime });
      for (const { prompt, replies } of history.exchanges) {
        conversation.prompt(prompt.text, {
          hasAttachment: prompt.hasAttachment,
        });
        for (const reply of replies.values()) conversation.reply(reply);
      }
      output.add(conversation.finish());
    }

    function readHeader({ sessionId, startTime, kind, messages }) {
      if (header.sessionId && header.sessionId !== sessionId) {
        finish();
        [header, history] = [{}, new History()];
      }
      header = { sessionId, startTime, kind, ...header };
      if (Array.isArray(messages)) history.replaceWith(messages.filter(isKnown));
    }

    function isKnown(message) {
      const known = ["user", "gemini", "error", "info", "warning"].includes(message?.type);
      if (!known) output.skip("unknownRecord");
      return known;
    }

    function read(record) {
      if (record.projectHash) readHeader(record);
      else if (record.$rewindTo) history.rewindTo(record.$rewindTo);
      else if (record.$set?.messages) history.replaceWith(record.$set.messages.filter(isKnown));
      else if (!record.$set && isKnown(record)) history.add(record);
    }

    return { read, finish };
  }

  Readers.jsonFormats.push({ recognises: (record) => Boolean(record.sessionId && record.projectHash), start });
}
