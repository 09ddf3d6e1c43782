"use strict";
// A task of Cline or Roo Code: the exported markdown, the model's history that it is made from, or ui_messages.json.
// In the first two, nearly all that stands under "user" is tool output and whole files.
{
  const { blocks, list, string, texts } = Readers;
  const ORIGIN = Readers.origin("cline", "Cline", "agent");
  const LABEL = /^\*\*(?:(User)|Assistant):\*\*[ \t]*$/gm;
  const TAG = /^<(task|feedback|user_message|answer)>/gm;
  // A file may hold the same tags, so the person's words are known by the line above them.
  const LEAD =
    /^(?:The user|You seem to be having trouble|New instructions for task|New message to respond|\[The user has switched).*(?::|\.|\])$|^\[(?:plan_mode_respon\w+|attempt_completion)\] Result:$|^(?:<\/explicit_instructions>)?$/;
  const ANSWER_LEAD = /\] Result:$|^\[Tool\]$/;
  const READS_OUTSIDE_TEXT =
    /^\[(?:read_file|search_files|web_fetch|use_mcp_tool|access_mcp_resource)\b.*\n(?!\n?The user )|^<(?:final_)?file_content /m;
  const FAILURE = /^(?:The tool execution failed|\[ERROR\] You did not use a tool|\[Tool \(Error\)\])/m;
  const EDITS = "write_to_file|replace_in_file|apply_diff|insert_content|search_and_replace|apply_patch";
  const EDIT = new RegExp(`^(?:<|\\[Tool Use: )(?:${EDITS})[>\\]]`, "m");
  const IN_TOOL_OUTPUT = Readers.held("It is inside a tool's output, so it may be from a file that was read.");
  const withoutWorkings = Readers.elementRemover(
    `thinking|task_progress|options|follow_up|read_file|list_files|search_files|execute_command|use_mcp_tool|${EDITS}`,
  );

  // Clicking an answer that the model offered is stored as if it had been typed.
  const wasOffered = (text, question) =>
    question.includes(JSON.stringify(text)) || question.includes(`>${text}</suggest>`);

  function* taggedParts(message) {
    TAG.lastIndex = 0;
    for (let tag; (tag = TAG.exec(message));) {
      const end = message.indexOf(`</${tag[1]}>`, tag.index);
      if (end < 0) return;
      const text = message
        .slice(TAG.lastIndex, end)
        .replace(/ \(see below for [\w ]{1,30}\)/g, "")
        .trim();
      TAG.lastIndex = end;
      const above = message.slice(Math.max(0, tag.index - 400), tag.index).trimEnd();
      yield { name: tag[1], text, at: tag.index, lead: above.slice(above.lastIndexOf("\n") + 1) };
    }
  }

  class Task {
    conversation = new Readers.Conversation(ORIGIN);
    #lastReply = null;

    user(message) {
      if (FAILURE.test(message)) this.conversation.reply({ hasError: true });
      if (this.#lastReply === null) this.#identify(message);
      const outsideText = message.search(READS_OUTSIDE_TEXT);
      const hasAsked = /ask_followup_question|plan_mode_respon/.test(this.#lastReply ?? "");
      for (const { name, text, at, lead } of taggedParts(message)) {
        if (hasAsked && wasOffered(text, this.#lastReply)) continue;
        const isLed =
          name === "task" ? this.#lastReply === null : LEAD.test(lead) || (hasAsked && ANSWER_LEAD.test(lead));
        const isTyped = isLed && (outsideText < 0 || at < outsideText);
        this.conversation.prompt(text, { doubt: isTyped ? undefined : IN_TOOL_OUTPUT });
      }
    }

    assistant(message) {
      this.#lastReply = message;
      const prose = withoutWorkings(message).replace(/^\[Tool Use: [^]*|^```tool\s*```$|<\/?[a-z_]{1,30}>/gm, "");
      this.conversation.reply({ prose, hasCode: EDIT.test(message) });
    }

    // The first message tells the model the time, which stays the same as the task grows.
    #identify(message) {
      const time = /^# Current Time *\n(.{1,120})/m.exec(message)?.[1].trim();
      this.conversation.id ??= time && `cline ${time}`;
      this.conversation.startedAt ??= Readers.writtenTime(time, { isMonthFirst: /[AP]M \(America\//.test(time) });
    }
  }

  Readers.textFormats.push({
    find: Readers.bySigns(
      /^\*\*User:\*\* *$/m,
      /^<environment_details> *$|^\*\*User:\*\*\s{1,20}<(?:task|user_message)>/m,
    ),
    read(text, output) {
      const task = new Task();
      for (const { isPerson, body } of Readers.sections(text, LABEL)) {
        if (isPerson) task.user(body);
        else task.assistant(Readers.withoutClosingRule(body));
      }
      output.add(task.conversation.finish());
    },
  });

  // A message of the model's history, as the markdown would show it.
  function asExported(content) {
    const show = (block) => {
      if (block.type === "tool_use") return `[Tool Use: ${block.name}]\n${JSON.stringify(block.input)}`;
      if (block.type !== "tool_result") return texts([block]).join("");
      return `[Tool${block.is_error ? " (Error)" : ""}]\n${texts(block.content).join("\n")}`;
    };
    return Readers.unixLines(blocks(content).map(show).join("\n"));
  }

  Readers.jsonFormats.push({
    recognises: (record) => record.role === "user" && /^<environment_details>/m.test(texts(record.content).join("\n")),
    start(output) {
      const task = new Task();
      return {
        read({ role, content, isSummary }) {
          if (role === "assistant") task.assistant(asExported(content));
          else if (role !== "user") output.skip("unknownRecord");
          else if (!isSummary) task.user(asExported(content));
        },
        finish: () => output.add(task.conversation.finish()),
      };
    },
  });

  Readers.jsonFormats.push({
    recognises: (record) => typeof record.ts === "number" && Boolean(string(record.say) || string(record.ask)),
    start(output) {
      let conversation = null;
      let question = "";
      return {
        read({ ts, say, ask, text, images, files }) {
          // Older versions and Roo Code store the task as the first "text".
          const isTyped = say === "task" || say === "user_feedback" || (say === "text" && !conversation);
          conversation ??= new Readers.Conversation(ORIGIN, { id: `cline ${ts}`, startedAt: ts });
          const kind = say ?? ask;
          const words = string(text);
          if (!kind) {
            output.skip("unknownRecord");
          } else if (isTyped) {
            const hasAttachment = list(images).length + list(files).length > 0;
            if (!wasOffered(words, question)) conversation.prompt(words, { hasAttachment });
            question = "";
          } else {
            if (kind === "followup" || kind === "plan_mode_respond") question = words;
            conversation.reply({
              prose: ["text", "completion_result"].includes(kind) ? words : "",
              hasCode: kind === "tool" && /^\{"tool": ?"(editedExistingFile|newFileCreated|appliedDiff)"/.test(words),
              hasError: ["error", "error_retry", "diff_error", "api_req_failed"].includes(kind),
            });
          }
        },
        finish: () => output.add(conversation.finish()),
      };
    },
  });
}
