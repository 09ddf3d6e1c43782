"use strict";
// OpenAI and Anthropic message arrays: a bare list, one message a line, or objects that hold a list in `messages`.
{
  const { blocks, list, string, texts } = Readers;
  const ORIGIN = Readers.origin("messages", "Message array", "chat");
  const withoutInjections = Readers.elementRemover("system-reminder|environment_context");
  const TOOL_OUTPUT =
    /^(Observation:|Tool (result|output|response)\b|\[[^\n]{1,200}\] Result:|# AGENTS\.md instructions|This session is being continued from|Context summary:)/i;
  const LIKE_OUTPUT = Readers.held("It reads like a tool's output, not like something typed.");

  const isMessage = (item) => typeof item?.role === "string" && ("content" in item || "tool_calls" in item);
  const messagesIn = (record) => [record, record.messages, record.input].find((items) => list(items).some(isMessage));

  // A tool's result under any role, and the calls and reasoning that the Responses API lists between messages.
  const isToolTraffic = (item) =>
    Boolean(item?.tool_call_id) || (!item?.role && /(?:_call|_output|^reasoning)$/.test(string(item?.type)));

  class Chat {
    #output;
    #origin = { ...ORIGIN };
    #conversation = new Readers.Conversation(this.#origin);

    constructor(output) {
      this.#output = output;
    }

    read(message) {
      const role = string(message?.role).toLowerCase();
      const content = blocks(message?.content);
      if (isToolTraffic(message)) return;
      if (role === "user" || role === "human") this.#readUser(content);
      else if (role === "assistant" || role === "model") this.#readAssistant(message, content);
      else if (!["system", "developer", "tool", "function"].includes(role))
        Readers.unknownRecord(message, this.#output, this.#conversation);
    }

    finish({ id, created } = {}) {
      this.#output.add(Object.assign(this.#conversation, { id, startedAt: created }).finish());
    }

    #readUser(content) {
      for (const block of content)
        if (block.type === "tool_result") this.#conversation.reply({ hasError: block.is_error });
      const parts = texts(content)
        .map((text) => withoutInjections(text).trim())
        .filter(Boolean);
      // Cline stores whole files as the person's text.
      if (parts.some((part) => /^<environment_details>/m.test(part)))
        throw new Readers.Unreadable(Readers.problems.clineRequests);
      Readers.holdUnknownParts(this.#conversation, content);
      this.#conversation.prompt(parts.join("\n\n"), {
        stored: texts(content).join("\n\n"),
        hasAttachment: Readers.hasMedia(content),
        doubt: parts.some((part) => TOOL_OUTPUT.test(part)) ? LIKE_OUTPUT : undefined,
      });
    }

    #readAssistant(message, content) {
      if (list(message.tool_calls).length || content.some((block) => block.type === "tool_use"))
        this.#origin.kind = "agent";
      this.#conversation.reply({ prose: texts(content).join("\n") });
    }
  }

  function readWhole(record, output) {
    const chat = new Chat(output);
    for (const message of messagesIn(record)) chat.read(message);
    // A logged API call keeps its last reply apart.
    const answer = list(record.choices)[0]?.message;
    if (answer?.role === "assistant") chat.read(answer);
    chat.finish(record);
  }

  function start(output) {
    let loose = null;
    const endList = () => {
      loose?.finish();
      loose = null;
    };
    return {
      read(record) {
        if (messagesIn(record) || !(loose || isMessage(record))) readWhole(record, output);
        else (loose ??= new Chat(output)).read(record);
      },
      skip(cause) {
        const broken = loose ? "brokenLine" : "brokenConversation";
        output.skip(cause === "broken" ? broken : cause);
      },
      endList,
      finish: endList,
    };
  }

  Readers.jsonFormats.push({
    recognises: (record) => isMessage(record) || messagesIn(record),
    start,
    isOftenQuoted: true,
  });
}
