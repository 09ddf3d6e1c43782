"use strict";
// Claude.ai's data export, and the manifest that may arrive in its place.
{
  const { blocks, list, string, texts } = Readers;
  const ORIGIN = Readers.origin("claude-ai", "Claude.ai", "chat", { isChatApp: true });
  // The flat text shows each tool block as this fenced notice, which would pass for code.
  const TOOL_NOTICE = /```\s{0,4}(?:This block is|Viewing artifacts [^`]{0,120}?) ?(?:not|isn.t)(?: yet)? supported[^`]{0,120}```/g;

  function currentMessages({ chat_messages: messages, current_leaf_message_uuid: leaf }) {
    const byId = new Map(messages.map((message) => [message.uuid, message]));
    const isTree = leaf && byId.has(leaf) && messages.some((message) => message.parent_message_uuid);
    return isTree ? Readers.branch(byId.get(leaf), (message) => byId.get(message.parent_message_uuid)) : messages;
  }

  function readPrompt(message, conversation) {
    const hasAttachment = [message.attachments, message.files, message.files_v2].some((files) => list(files).length);
    conversation.prompt(texts(message.content).join("\n\n").trim() || string(message.text), { hasAttachment });
  }

  function readReply(message, conversation) {
    const content = blocks(message.content);
    const prose = content.length ? texts(content).join("") : string(message.text).replace(TOOL_NOTICE, "");
    conversation.reply({
      prose,
      hasCode: prose.includes("<antArtifact") || content.some(({ type, name }) => type === "tool_use" && name === "artifacts"),
      hasError: content.some((block) => block.type === "tool_result" && block.is_error),
    });
  }

  Readers.jsonFormats.push({
    recognises: (record) => Array.isArray(record.chat_messages),
    start: Readers.eachRecord(ORIGIN, (record, conversation, output) => {
      conversation.id = record.uuid;
      conversation.startedAt = record.created_at;
      for (const message of currentMessages(record)) {
        if (message.sender === "human") readPrompt(message, conversation);
        else if (message.sender === "assistant") readReply(message, conversation);
        else output.skip("unknownRecord");
      }
    }),
  });

  // The manifest's field names aren't documented, so it is known by what it lists: links, and a zip of conversations.
  function isManifest(record) {
    const files = Object.values(record).flatMap(list).filter(Readers.isObject).slice(0, 100);
    const mentions = (pattern) => (file) => Object.values(file).some((value) => pattern.test(string(value)));
    const links = files.filter(mentions(/^https:\/\/\S+$/));
    return links.some(mentions(/^\S{0,300}conversations[\w-]{0,40}(\.zip\S*)?$/)) && links.some(mentions(/\.zip\b|claude\.ai/));
  }

  Readers.jsonFormats.push({
    recognises: isManifest,
    start: () => ({
      read() {
        throw new Readers.Unreadable(
          "It is the manifest of a Claude export, which holds only links. " +
            "Open it, download the conversations zip that it lists, and choose that.",
        );
      },
    }),
  });
}
