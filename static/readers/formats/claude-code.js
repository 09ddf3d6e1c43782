"use strict";
// Claude Code's session log. Most records of type "user" are tool output or text that the tool wrote.
{
  const { blocks, string, texts } = Readers;
  const ORIGIN = Readers.origin("claude-code", "Claude Code", "agent");
  const BOOKKEEPING = new Set(
    ("system summary progress result file-history-snapshot permission-mode mode last-prompt ai-title custom-title " +
      "agent-name agent-color agent-setting tag pr-link worktree-state attribution-snapshot").split(" "),
  );
  const BUILT_IN_COMMANDS = new Set(
    ("add-dir agents branch bug chrome clear color compact config context copy cost diff doctor effort exit export " +
      "extra-usage fast feedback fork help hooks ide init install-github-app keybindings login logout mcp memory model " +
      "output-style permissions plan plugin plugins pr-comments privacy-settings quit release-notes reload-plugins " +
      "remote-control rename resume review rewind sandbox security-review skills stats status statusline tasks " +
      "terminal-setup theme todos upgrade usage vim").split(" "),
  );
  const EDITING_TOOLS = ["Edit", "MultiEdit", "Write", "NotebookEdit"];
  const GENERATED_OPENINGS = [
    "[Request interrupted by user",
    "Implement the following plan:",
    "This session is being continued from a previous conversation",
    "Caveat: The messages below were generated",
    "Base directory for this skill:",
    "Stop hook feedback:",
    "<task-notification>",
  ];
  const withoutInjections = Readers.elementRemover(
    "system-reminder|task-notification|teammate-message|ide_[a-z_]{1,30}|local-command-[a-z]{1,20}|bash-[a-z]{1,20}|" +
      "[a-z-]{1,30}-hook",
  );

  const commandWords = (name, words) => (BUILT_IN_COMMANDS.has(name) ? "" : words.trim());

  function typedPart(block) {
    const text = withoutInjections(block).trim();
    // Checked before the removal too: generated words can follow a notification's closing tag.
    if (GENERATED_OPENINGS.some((opening) => text.startsWith(opening) || block.startsWith(opening))) return "";
    if (!/^<command-(name|message)>/.test(text)) return text;
    const [from, to] = [text.indexOf("<command-args>"), text.indexOf("</command-args>")];
    const name = /<command-name>\/?([^<]*)/.exec(text)?.[1];
    return from >= 0 && to > from ? commandWords(name, text.slice(from + "<command-args>".length, to)) : "";
  }

  const typedText = (content) => texts(content).map(typedPart).filter(Boolean).join("\n\n");

  // Anchored, since any tool's output might contain "the user said:".
  function rejectionFeedback(result) {
    if (!result.is_error) return "";
    const text = texts(result.content).join("\n");
    const opening = /^(?:The user doesn.t want to|Permission for this tool use was denied)[^\n]{0,400}?(?:the user said|reason for the rejection):/.exec(text);
    if (!opening) return "";
    const feedback = withoutInjections(text.slice(opening[0].length));
    const note = feedback.lastIndexOf("\n\nNote:");
    return note < 0 ? feedback : feedback.slice(0, note);
  }

  function isGenerated(record) {
    const flagged = record.isMeta || record.isCompactSummary || record.isVisibleInTranscriptOnly || record.planContent;
    return flagged || record.promptSource === "system" || (record.origin?.kind ?? "human") !== "human";
  }

  function doubtAbout(record, text, isBesideResult) {
    if (record.promptSource === "typed" || record.origin?.kind === "human") return undefined;
    if (isBesideResult) return { reason: "It is stored beside a tool's output, where text is usually but not always typed.", send: true };
    if (record.promptSource === "sdk") return { reason: "It came through the SDK, so a program may have written it.", send: true };
    return undefined;
  }

  class Log {
    #output;
    #conversation = new Readers.Conversation(ORIGIN);
    #seen = new Set();
    // Prompts typed in mid-task, by their text. Each counts unless a later record repeats it.
    #queued = new Map();
    #isFork = false;
    #hasSidechain = false;
    #hasMainChain = false;

    constructor(output) {
      this.#output = output;
    }

    read(record) {
      // Compaction and resuming write old records again.
      const key = record.uuid ?? (record.operation && record.timestamp && JSON.stringify(record));
      if (key && this.#seen.has(key)) return;
      this.#seen.add(key);
      this.#hasSidechain ||= record.isSidechain === true;
      if (record.isSidechain) return;
      this.#hasMainChain ||= "message" in record;
      this.#isFork ||= Boolean(record.forkedFrom);
      // A resumed log opens with records of the session before, so the last id is its own.
      this.#conversation.id = record.sessionId ?? this.#conversation.id;
      this.#conversation.startedAt ??= record.timestamp;
      if (record.type === "user") this.#readUser(record);
      else if (record.type === "assistant") this.#readAssistant(record);
      else if (record.type === "attachment") this.#readAttachment(record.attachment);
      else if (record.type === "queue-operation") this.#readQueue(record);
      else if (!BOOKKEEPING.has(record.type)) this.#output.skip("unknownRecord");
    }

    finish() {
      if (this.#hasSidechain && !this.#hasMainChain) return this.#output.skip("subagent");
      if (this.#isFork) this.#output.skip("fork");
      this.#output.add(this.#conversation.finish());
    }

    #readUser(record) {
      const { content } = record.message;
      const results = blocks(content).filter((block) => block.type === "tool_result");
      for (const result of results) {
        this.#conversation.reply({ hasError: result.is_error });
        const feedback = rejectionFeedback(result);
        if (feedback) this.#conversation.prompt(feedback);
      }
      const text = typedText(content);
      this.#unqueue(text);
      if (!text || isGenerated(record) || (results.length && text === "Tool loaded.")) return;
      const doubt = doubtAbout(record, text, results.length > 0);
      this.#conversation.prompt(text, { hasAttachment: Readers.hasMedia(content), doubt });
    }

    #readAssistant({ message, isApiErrorMessage }) {
      this.#conversation.reply({
        prose: texts(message.content).join("\n"),
        hasCode: blocks(message.content).some((block) => block.type === "tool_use" && EDITING_TOOLS.includes(block.name)),
        hasError: isApiErrorMessage,
      });
    }

    #readAttachment(attachment) {
      if (attachment.type !== "queued_command") return;
      const text = typedText(attachment.prompt);
      this.#unqueue(text);
      if (attachment.commandMode !== "prompt" || isGenerated(attachment)) return;
      const doubt = doubtAbout(attachment, text, false);
      this.#conversation.prompt(text, { hasAttachment: Readers.hasMedia(attachment.prompt), doubt });
    }

    #readQueue({ operation, content }) {
      const queued = typedText(content);
      const command = Readers.slashCommand(queued);
      const text = command ? commandWords(command.name, command.words) : queued;
      // popAll takes a queued prompt back into the input box.
      if (operation === "popAll") this.#unqueue(text);
      if (operation !== "enqueue" || !text || text.startsWith("!") || text.startsWith('{"task_id"')) return;
      if (!this.#queued.has(text)) this.#queued.set(text, []);
      this.#queued.get(text).push(this.#conversation.prompt(text));
    }

    // Several queued prompts may be delivered as the lines of one record.
    #unqueue(text) {
      if (!this.#queued.size) return;
      for (const part of this.#queued.get(text)?.length ? [text] : text.split("\n")) {
        const copy = this.#queued.get(part)?.pop();
        if (copy) this.#conversation.withdraw(copy);
      }
    }
  }

  Readers.jsonFormats.push({
    recognises: (record) =>
      (string(record.sessionId) && ("parentUuid" in record || record.type === "queue-operation")) ||
      (string(record.sessionId) && ["user", "assistant"].includes(record.type) && record.message?.content !== undefined) ||
      (BOOKKEEPING.has(record.type) && (record.sessionId || record.leafUuid || record.snapshot)),
    start: (output) => new Log(output),
  });

  Readers.claudeCode = { ORIGIN, typedPart, commandWords };
}
