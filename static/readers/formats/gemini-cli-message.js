"use strict";
// What one message of a Gemini CLI session holds: typed words, the facts of a reply, or answers to the model.
{
  const { held, isObject, list, parsed, string } = Readers;
  const EDITING_TOOLS = ["write_file", "replace", "edit"];
  const ASKING_TOOLS = ["ask_user", "exit_plan_mode"];
  const GENERATED_OPENINGS = [
    "I ran the following shell command:",
    "This is the Gemini CLI. We are setting up",
    "You are an AI agent that brings the power of Gemini",
    "Here is the user's editor context",
    "Here is a summary of changes in the user's editor context",
    "Background execution update:",
    "System: ",
    "[System: ",
  ];
  const SUMMARY = /^\s*(?:<(?:scratchpad|state_snapshot)>|### \[System Note: Conversation History Truncated)/;
  const STEERING = /^User (?:steering update|hints):\n<user_input>\n/;
  const FILES = "--- Content from referenced files ---";
  const NUDGE = held("Gemini CLI sends these same words to keep the model going.");
  const withoutInjections = Readers.elementRemover("session_context|hook_context|loaded_context|state_snapshot");

  const parts = (content) => Readers.blocks(content).filter((part) => !part.thought);
  const textsOf = (content) => parts(content).map((part) => string(part.text)).filter(Boolean);

  function isSummary({ type, content }) {
    const text = type === "user" ? textsOf(content).join("") : "";
    return SUMMARY.test(text) || text.trimEnd().endsWith("</state_snapshot>");
  }

  function typedPart(block) {
    const steering = STEERING.exec(block);
    if (steering) return block.slice(steering[0].length).split("\n</user_input>")[0];
    const text = (block.includes("<") ? withoutInjections(block) : block).trim();
    return GENERATED_OPENINGS.some((opening) => text.startsWith(opening)) ? "" : text;
  }

  // The blocks that the log doesn't mark as a file's or a tool's.
  function ownBlocks(content) {
    const all = textsOf(content);
    // Text beside a tool's result is the rest of that result, unless it was typed in mid-task.
    if (parts(content).some((part) => part.functionResponse)) return all.filter((text) => STEERING.test(text));
    const files = all.findIndex((text) => text.includes(FILES));
    return files < 0 ? all : [...all.slice(0, files), all[files].split(FILES)[0]].filter((text) => text.trim());
  }

  // Returns {sent, typed, details}, or null if nothing in the message could have been typed. `sent` is the blocks that
  // went to the model, by which a copy is known. `details` are those of Conversation.prompt().
  function promptOf(message) {
    const sent = ownBlocks(message.content);
    if (!sent.length) return null;
    const display = ownBlocks(message.displayContent).join("");
    const shown = display ? [display] : sent;
    const stored = (display ? shown : textsOf(message.content)).join("\n\n");
    const typed = isSummary(message) ? [] : shown.map(typedPart).filter(Boolean);
    const command = Readers.slashCommand(typed.join("\n\n"));
    // Only a command that prompts the model is sent as something other than what was typed.
    const isPrompting = command?.words && (command.name === "plan" || (display && display !== sent.join("")));
    const hasAttachment = parts(message.content).some((part) => part.inlineData || part.fileData);
    if (isPrompting) return { sent, typed: command.words, details: { hasAttachment } };
    const doubt = stored === "Please continue." ? NUDGE : undefined;
    return { sent, typed: command ? [] : typed, details: { stored, hasAttachment, doubt } };
  }

  const isAsking = (call) => ASKING_TOOLS.includes(call.name);
  const resultsIn = (content) => list(content).map((part) => part?.functionResponse).filter(isObject);

  // Returns the facts of a reply, and `asked`: the calls and results in which the model asks the person something.
  function replyOf({ type, content, toolCalls }) {
    const own = parts(content);
    const calls = [...list(toolCalls), ...own.map((part) => part.functionCall)].filter(isObject);
    const asked = calls.filter(isAsking).map(({ id, name, args, result }) => ({ id, name, args, ...resultsIn(result)[0] }));
    return {
      prose: type === "gemini" ? own.map((part) => string(part.text)).join("") : "",
      hasCode: calls.some((call) => EDITING_TOOLS.includes(call.name)),
      hasError: type === "error" || calls.some((call) => call.status === "error"),
      asked: [...asked, ...resultsIn(own).filter(isAsking)],
    };
  }

  // Returns a function that reads each of `asked`. A result is stored both with its call and after it.
  function answerReader(conversation) {
    const questions = new Map();
    const answered = new Set();
    return ({ id, args, response }) => {
      if (args) questions.set(id, list(args.questions));
      const output = string(response?.output);
      if (!output || answered.has(`${id} ${output}`)) return;
      answered.add(`${id} ${output}`);
      const [, feedback] = output.split("\n\nThe plan is stored at:")[0].split(/^Plan rejected\. User feedback: /);
      if (feedback) conversation.prompt(feedback);
      const answers = Object.entries(parsed(output)?.answers ?? {});
      Readers.readForm(answers.map(([index, answer]) => ({ question: questions.get(id)?.[index], answer })), conversation);
    };
  }

  Readers.geminiCli = { isSummary, promptOf, replyOf, answerReader };
}
