"use strict";
// Codex's rollout log. What a person typed is stored as an event. The model's own history repeats it among injected
// text, so that is used only where the log has no such events, as in the oldest versions.
{
  const { isObject, list, string, texts } = Readers;
  const ORIGIN = Readers.origin("codex", "Codex", "agent");
  const BOOKKEEPING = ["turn_context", "compacted", "world_state"];
  const REQUEST_HEADING = /^## My request for Codex:/m;
  const GENERATED_OPENINGS = [
    "# AGENTS.md instructions",
    "Another language model started to solve this problem",
    "You were originally given instructions from a user",
    "PLEASE IMPLEMENT THIS PLAN:",
  ];
  const withoutInjections = Readers.elementRemover(
    "environment_context|user_instructions|turn_aborted|recommended_plugins|user_shell_command|user_action|" +
      "subagent_notification|skill",
  );
  const NOT_AN_EVENT = { reason: "The log doesn't mark it as typed, and Codex adds text of its own here.", send: false };

  function typedPart(block) {
    const text = withoutInjections(block).trim();
    if (GENERATED_OPENINGS.some((opening) => text.startsWith(opening)) || /^<\/?image\b[^>]*>$/.test(text)) return "";
    // The desktop app and the editor extension put files and selections first.
    const heading = text.startsWith("# ") && REQUEST_HEADING.exec(text);
    return heading ? text.slice(heading.index + heading[0].length).trim() : text;
  }

  const typedText = (content) => texts(content).map(typedPart).filter(Boolean).join("\n\n");
  const hasFiles = (content) =>
    Readers.hasMedia(content) || texts(content).some((text) => text.trimStart().startsWith("# Files mentioned by the user"));

  function hasFailed(output) {
    const text = texts(output?.content ?? output)[0] ?? "";
    if (text.startsWith("{")) return /"metadata": ?\{[^{}]{0,200}"exit_code": ?-?[1-9]/.test(text.slice(-400));
    // Only the header counts: the command's own output may say anything.
    const [header] = text.slice(0, 400).split("Output:");
    return /^(Script failed|(Process exited with code|Exit code:) -?[1-9])/m.test(header);
  }

  function appliesPatch({ name, input, arguments: args, action }) {
    const call = string(input) + string(args) + list(action?.command).join(" ");
    return name === "apply_patch" || (call.includes("apply_patch") && call.includes("*** Begin Patch"));
  }

  class Log {
    #output;
    #meta = null;
    #fromEvents = new Readers.Conversation(ORIGIN);
    #fromHistory = new Readers.Conversation(ORIGIN);
    #hasEvents = false;
    #lastEvent = null;

    constructor(output) {
      this.#output = output;
    }

    read(record) {
      const { type, payload } = record;
      // A fork goes on to repeat its parent's session_meta.
      if (type === "session_meta") this.#meta ??= payload;
      else if (type === "event_msg") this.#readEvent(payload);
      else if (type === "response_item") this.#readHistory(payload, NOT_AN_EVENT);
      else if (isOldHeader(record)) this.#meta ??= record;
      else if (!payload && /^(message|reasoning|\w+_call(_output)?)$/.test(type)) this.#readHistory(record);
      else if (!BOOKKEEPING.includes(type) && !record.record_type) this.#output.skip("unknownRecord");
    }

    finish() {
      const { id, timestamp, source, thread_source: thread, forked_from_id: parent } = this.#meta ?? {};
      if (JSON.stringify([source, thread]).includes('"subagent"')) return this.#output.skip("subagent");
      if (parent) this.#output.skip("fork");
      const conversation = this.#hasEvents ? this.#fromEvents : this.#fromHistory;
      this.#output.add(Object.assign(conversation, { id, startedAt: timestamp }).finish());
    }

    #readEvent(event) {
      if (event.type === "user_message" && (event.kind ?? "plain") === "plain") {
        this.#prompt(event.type, event.message, list(event.images).length + list(event.local_images).length > 0);
      } else if (event.type === "item_completed" && event.item?.type === "UserMessage") {
        this.#prompt(event.type, event.item.content, false);
      } else if (event.type === "thread_rolled_back" && Number.isInteger(event.num_turns) && event.num_turns > 0) {
        this.#fromEvents.undo(event.num_turns);
        this.#fromHistory.undo(event.num_turns);
      } else if (event.type === "error") {
        this.#reply({ hasError: true });
      }
    }

    // A session resumed after an upgrade has both kinds of event, and may have both for one prompt.
    #prompt(eventType, content, hasImages) {
      const text = typedText(content);
      const isCopy = this.#lastEvent?.text === text && this.#lastEvent.eventType !== eventType;
      this.#lastEvent = isCopy ? null : { text, eventType };
      this.#hasEvents = true;
      if (!isCopy) this.#fromEvents.prompt(text, { hasAttachment: hasImages || hasFiles(content) });
    }

    #readHistory(item, doubt) {
      if (item.type === "message" && item.role === "user") {
        const text = typedText(item.content);
        const options = { hasAttachment: hasFiles(item.content), doubt };
        if (text) this.#fromHistory.prompt(text, options);
      } else if (item.type === "message" && item.role === "assistant") {
        this.#reply({ prose: texts(item.content).join("\n") });
      } else if (string(item.type).endsWith("_call")) {
        this.#reply({ hasCode: appliesPatch(item) });
      } else if (string(item.type).endsWith("_call_output")) {
        this.#reply({ hasError: hasFailed(item.output) });
      }
    }

    #reply(facts) {
      this.#lastEvent = null;
      this.#fromEvents.reply(facts);
      if (!this.#hasEvents) this.#fromHistory.reply(facts);
    }
  }

  const isOldHeader = (record) => Boolean(record.id && record.timestamp) && "instructions" in record && !record.type;

  Readers.jsonFormats.push({
    recognises: (record) =>
      (isObject(record.payload) && ["session_meta", "event_msg", "response_item", "turn_context"].includes(record.type)) ||
      record.record_type === "state" ||
      isOldHeader(record),
    start: (output) => new Log(output),
  });

  Readers.codex = { typedPart };
}
