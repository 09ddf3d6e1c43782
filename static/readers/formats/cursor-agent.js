"use strict";
// Cursor's agent transcript: a log of {role, message}, or in older versions text under "user:" and "assistant:".
{
  const { blocks, string, texts } = Readers;
  const ORIGIN = Readers.origin("cursor", "Cursor", "agent");
  const EDITING_TOOLS = /^(Write|StrReplace|Edit|MultiEdit|ApplyPatch|EditNotebook|edit_file|search_replace|write)$/;
  // Cursor sends these as the person's query when a task ends or a button is pressed.
  const GENERATED =
    /^(?:Briefly inform the user about the task result|Perform any necessary follow-up actions|\[Previous conversation summary\]|Execute the selected diff-tab)/;
  const BUILD_BUTTON = /^Implement the plan as specified, it is attached/m;
  const NO_QUERY = Readers.held("It isn't marked as your query, and Cursor adds text of its own here.");
  const TEXT_LABEL = /^(?:(user)|assistant|A):[ \t]*$/gm;
  const TOOL_BLOCK = /^\[(?:Tool call|Tool result|Thinking)\].*(?:\n.+)*/gm;
  const withoutContext = Readers.elementRemover(
    "timestamp|attached_files|image_files|external_links|code_selection|cursor_commands|system_notification|" +
      "system_reminder|user_info|rules|agent_skills|manually_attached_skills|git_status|open_and_recently_viewed_files",
  );

  // The query comes last, after attached files that may hold the same tags.
  function queryIn(message) {
    const end = message.lastIndexOf("</user_query>");
    const start = end < 0 ? -1 : message.lastIndexOf("<user_query>", end);
    return start < 0 ? null : message.slice(start + "<user_query>".length, end);
  }

  function typedPart(message) {
    const own = withoutContext(message);
    const text = (queryIn(own) ?? own).trim();
    return GENERATED.test(text) || BUILD_BUTTON.test(text) ? "" : text;
  }

  function readPrompt(message, conversation, doubt) {
    conversation.startedAt ??= Readers.writtenTime(/<timestamp>([^<]{1,80})</.exec(message)?.[1]);
    conversation.prompt(typedPart(message), {
      hasAttachment: /^<(attached|image)_files>/m.test(message),
      doubt: queryIn(message) === null ? NO_QUERY : doubt,
    });
  }

  // The transcript holds no id, but is named after it.
  const begin = (file) =>
    new Readers.Conversation(ORIGIN, { id: /([\da-f]{8}-[\da-f-]{27})\.\w+$/.exec(file.name ?? "")?.[1] });

  Readers.jsonFormats.push({
    recognises: (record) => Boolean(string(record.role) && record.message?.content && !record.sessionId),
    start(output, file) {
      const conversation = begin(file);
      return {
        read({ role, type, message, status }) {
          const text = texts(message?.content).join("\n");
          const hasCode = blocks(message?.content).some(
            (block) => block.type === "tool_use" && EDITING_TOOLS.test(block.name),
          );
          if (role === "user" && !text && !Readers.hasMedia(message.content)) output.skip("unknownRecord");
          else if (role === "user") readPrompt(text, conversation);
          else if (role === "assistant") conversation.reply({ prose: text.replaceAll("[REDACTED]", ""), hasCode });
          else if (type !== "turn_ended") output.skip("unknownRecord");
          else if (status === "error") conversation.reply({ hasError: true });
        },
        finish: () => output.add(conversation.finish()),
      };
    },
  });

  Readers.textFormats.push({
    find: Readers.bySigns(/^user:[ \t]*\n\s{0,20}(?:<[a-z_]+>|\[Image\])/m, /<user_query>/),
    read(text, output, file) {
      const conversation = begin(file);
      for (const { isPerson, body, doubt } of Readers.sections(text, TEXT_LABEL)) {
        const hasCode = Array.from(body.matchAll(/^\[Tool call\] (\w+)/gm)).some(([, name]) =>
          EDITING_TOOLS.test(name),
        );
        if (isPerson) readPrompt(body, conversation, doubt);
        else conversation.reply({ prose: body.replace(TOOL_BLOCK, ""), hasCode });
      }
      output.add(conversation.finish());
    },
  });

  Readers.cursor = { ORIGIN, typedPart };
}
