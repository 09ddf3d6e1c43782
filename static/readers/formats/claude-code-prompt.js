"use strict";
// Which words of a Claude Code message were typed. The tool, and the apps that drive it, write under the same role.
{
  const { held } = Readers;
  const words = (text) => new Set(text.split(" "));
  const BUILT_IN_COMMANDS = words(
    "add-dir advisor agents autocompact branch bug cd chrome clear color compact config context copy cost diff doctor " +
      "effort exit export extra-usage fast feedback help hooks ide install-github-app keybindings login logout mcp " +
      "memory model output-style permissions plugin plugins privacy-settings quit release-notes reload-plugins " +
      "remote-control rename resume rewind sandbox skills stats status tasks terminal-setup theme todos tui upgrade " +
      "usage vim voice",
  );
  // Built-in commands that hand their words to the model, with the words that are only a setting or a number.
  const PROMPTING_COMMANDS = new Map([
    ...["plan", "goal", "btw"].map((name) => [name, /^(?:open|share|clear|stop|off|on|reset|none|cancel)$/]),
    ...["fork", "init", "pr-comments", "review", "security-review", "statusline"].map((name) => [name, /^[!-~]*$/]),
  ]);
  const PLAN = "Implement the following plan:";
  const GENERATED_OPENINGS = [
    "This session is being continued from a previous conversation",
    "Caveat: The messages below were generated",
    "Base directory for this skill:",
    "Stop hook feedback:",
    "Your claude.ai usage limit has reset",
    "Your response above was stopped by",
    "[Cross-session idle notice]",
    "# Workflow authoring reference",
    '{"task_id"',
  ];
  // From such a line on, all is the tool's.
  const GENERATED_REST = /^(?:Another Claude session sent a message[ a-z]{0,40}:\s|The user wants to clarify these questions)/m;
  const INTERRUPT = /^\[Request interrupted by user[^\]\n]{0,80}\]?/gm;
  const ROLE_REMINDER = /^\[Role Reminder:/gm;
  const PASTE_TAG = /\n{0,2}<\/?pasted_content id="[^"<>\n]{1,40}">\n{0,2}/g;
  const MESSAGES = "task-notification|(?:teammate|agent|cross-session)-message|ci-monitor-event|channel(?= source=)";
  // The tool puts sentences of its own before and after a message that it passes on.
  const FRAMED_MESSAGE = new RegExp(`^(?:[^\\n]{1,200}:\\s{0,9}<(?:${MESSAGES})|<task-notification)[ >]`);
  const NOTIFICATION_END = /^(?:Read the output file|Full transcript available at)\b.*$/;
  const MAYBE_PLAN = held("It opens as Claude Code does when it hands the model a plan that the model wrote.");
  const FRAME = held("It stands beside a message that Claude Code passed on, so it may be the tool's own words.");
  const withoutElements = Readers.elementRemover(
    `${MESSAGES}|system-reminder|system[_-]instructions?|create-pr-command|scheduled-task|ide_[a-z_]{1,30}|` +
      "local-command-[a-z]{1,20}|bash-[a-z]{1,20}|[a-z-]{1,30}-hook",
  );

  // A reminder may hold brackets of its own, and one left open takes the rest.
  function withoutRoleReminders(text) {
    let [kept, from] = ["", 0];
    for (const { index } of text.matchAll(ROLE_REMINDER)) {
      if (index < from) continue;
      kept += text.slice(from, index);
      let depth = 1;
      for (from = index + 1; depth && from < text.length; from++) depth += (text[from] === "[") - (text[from] === "]");
    }
    return kept + text.slice(from);
  }

  // Each pattern is tried only if its words are there, since searching with one is slow on the command line.
  function withoutInjections(block) {
    let text = block.includes("Claude session") || block.includes("to clarify") ? block.split(GENERATED_REST, 1)[0] : block;
    if (text.includes("<")) text = withoutElements(text).replace(PASTE_TAG, "\n\n");
    if (text.includes("[Request")) text = text.replace(INTERRUPT, "");
    return (text.includes("[Role") ? withoutRoleReminders(text.trimStart()) : text).trim();
  }

  const isCustomCommand = (name) => !BUILT_IN_COMMANDS.has(name) && !PROMPTING_COMMANDS.has(name);
  const commandWords = (name, args) =>
    BUILT_IN_COMMANDS.has(name) || PROMPTING_COMMANDS.get(name)?.test(args.trim()) ? "" : args.trim();

  // {name, args} of a command as the log stores it.
  function commandIn(text) {
    if (!/^<command-(name|message)>/.test(text)) return null;
    const [from, to] = [text.indexOf("<command-args>"), text.indexOf("</command-args>")];
    const args = from >= 0 && to > from ? text.slice(from + "<command-args>".length, to) : "";
    return { name: /<command-name>\/?([^<]*)/.exec(text)?.[1], args };
  }

  // Returns {typed}, with `command` if they are its words. Words that may be the tool's are `unsure`, with a `doubt`.
  function readBlock(block) {
    const text = withoutInjections(block);
    const command = commandIn(text);
    if (command) return { typed: commandWords(command.name, command.args), command: command.name };
    if (FRAMED_MESSAGE.test(block.trimStart())) return { typed: "", unsure: text.replace(NOTIFICATION_END, ""), doubt: FRAME };
    if (text.startsWith(PLAN)) return { typed: "", unsure: text, doubt: MAYBE_PLAN };
    return { typed: GENERATED_OPENINGS.some((opening) => text.startsWith(opening)) ? "" : text };
  }

  Readers.claudeCode = {
    ORIGIN: Readers.origin("claude-code", "Claude Code", "agent"),
    typedPart: (block) => readBlock(block).typed,
    MAYBE_PLAN, readBlock, commandWords, isCustomCommand, withoutInjections,
  };
}
