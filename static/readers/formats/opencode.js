"use strict";
// The output of `opencode export`.
{
  const { list, string } = Readers;
  const ORIGIN = Readers.origin("opencode", "opencode", "agent");
  const EDITING_TOOLS = ["edit", "multiedit", "write", "patch", "apply_patch"];
  const PROMPT_PARTS = ["text", "file", "agent", "subtask", "compaction"];
  const withoutInjections = Readers.elementRemover("system-reminder");

  const words = (parts) =>
    parts
      .filter((part) => part.type === "text" && !part.synthetic && !part.ignored)
      .map((part) => string(part.text))
      .join("\n\n");

  function readPrompt(parts, conversation, output) {
    output.skip("unknownRecord", parts.filter((part) => !PROMPT_PARTS.includes(part.type)).length);
    if (parts.some((part) => part.type === "compaction")) return;
    const text = withoutInjections(words(parts));
    conversation.prompt(text, {
      hasAttachment: parts.some((part) => part.type === "file"),
    });
  }

  function readReply(info, parts, conversation) {
    conversation.reply({
      prose: info.summary === true ? "" : words(parts),
      hasCode: parts.some((part) => part.type === "tool" && EDITING_TOOLS.includes(part.tool)),
      hasError:
        (info.error && info.error.name !== "MessageAbortedError") ||
        parts.some((part) => part.state?.status === "error"),
    });
  }

  function readSession({ info: session, messages }, output) {
    if (session.parentID) return output.skip("subagent");
    const conversation = new Readers.Conversation(ORIGIN, { id: session.id, startedAt: session.time?.created });
    for (const { info, parts } of messages) {
      // /undo leaves the undone messages in place until the next prompt.
      if (session.revert && info?.id === session.revert.messageID) break;
      if (info?.role === "user") readPrompt(list(parts), conversation, output);
      else if (info?.role === "assistant") readReply(info, list(parts), conversation);
      else output.skip("unknownRecord");
    }
    output.add(conversation.finish());
  }

  Readers.jsonFormats.push({
    recognises: (record) => string(record.info?.id).startsWith("ses_"),
    start: Readers.wholeRecords(readSession),
  });
}
