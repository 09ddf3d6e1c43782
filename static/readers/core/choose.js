"use strict";
// Picks, by their paths, the files of a zip or a folder that are worth opening. Their content has the last word.
{
  const CLUTTER = /(^|\/)(__MACOSX\/|\._|\.DS_Store$)|\/$/;
  const READABLE = /\.(json|jsonl|ndjson|md|markdown|txt|zip)$/i;
  // Other people's files, a tool's saved output, and logs whose prompts a model wrote.
  const NOT_THE_PERSONS =
    /(^|\/)(\.git|\.venv|node_modules|site-packages|subagents|tool-results|agent-tools|file-history)\/|(^|\/)agent-[^/]*\.jsonl$|\.compaction\.json$/;
  const CONVERSATIONS = /^conversations((-\d+)?\.json|.*\.zip)$/i;
  const SIGN_OF_AN_EXPORT = /^(users?\.json|chat\.html|files_.*\.zip)$/i;
  const CLINE_LOG = /\.messages\.json$/;
  const NAMED_BY_ID = /(^|\/)[\da-f]{8}-[\da-f-]{27}\/$/;
  // Takeout translates every name below its own, but keeps the word Gemini.
  const IN_TAKEOUT = /(^|\/)Takeout\//;
  const GEMINI_ACTIVITY = /(^|\/)Takeout\/[^/]+\/[^/]*Gemini[^/]*\/[^/]+\.(json|html)$/;

  // A compressed file is known by the name that it would have unpacked.
  Readers.withoutZst = (path) => path.replace(/(?<!\.zip)\.zst$/i, "");

  function describe(path, index) {
    const cut = path.lastIndexOf("/") + 1;
    return { path, index, folder: path.slice(0, cut), name: path.slice(cut) };
  }

  const foldersWith = (files, pattern) =>
    new Set(files.filter(({ name }) => pattern.test(name)).map(({ folder }) => folder));

  function isBelow(path, folders) {
    for (let cut = path.indexOf("/"); cut >= 0; cut = path.indexOf("/", cut + 1)) {
      if (folders.has(path.slice(0, cut + 1))) return true;
    }
    return folders.has("");
  }

  // An export also holds files that the person once attached. Outside a zip, conversations.json may be a loose download.
  function exportFolders(files, isZip) {
    const signed = foldersWith(files, SIGN_OF_AN_EXPORT);
    return new Set([...foldersWith(files, CONVERSATIONS)].filter((folder) => isZip || signed.has(folder)));
  }

  // Cline 4 and Copilot CLI give each session a folder, in which all but the log is plans, summaries and saved files.
  function sessionFolders(files) {
    const [logs, workspaces] = [foldersWith(files, /^events\.jsonl$/), foldersWith(files, /^workspace\.yaml$/)];
    const isClines = ({ folder, name }) => `/${folder}`.endsWith(`/${name.replace(CLINE_LOG, "/")}`);
    const copilots = [...workspaces].filter((folder) => logs.has(folder) || NAMED_BY_ID.test(folder));
    return new Set([...copilots, ...files.filter(isClines).map(({ folder }) => folder)]);
  }

  // Returns {chosen, passedOver, hasOnlyHtmlActivity}. Each choice is {index, isZip, isGuess}, where a guess is a file
  // that may well be no transcript. What an export holds besides its conversations isn't counted in passedOver.
  Readers.choose = (paths, { isZip, isGuess }) => {
    const all = paths
      .map((path) => Readers.withoutZst(path.replaceAll("\\", "/")))
      .map(describe)
      .filter(({ path }) => !CLUTTER.test(path));
    const exports = exportFolders(all, isZip);
    const clineTasks = foldersWith(all, /^ui_messages\.json$/);
    const sessions = sessionFolders(all);
    const activity = all.filter(({ path }) => GEMINI_ACTIVITY.test(path));
    const isAlone = isZip && !isGuess && all.length === 1 && !activity.length;
    const files = all.filter(({ path, folder, name }) => {
      if (isBelow(path, sessions)) return sessions.has(folder) && (name === "events.jsonl" || CLINE_LOG.test(name));
      if (activity.length && IN_TAKEOUT.test(path)) return GEMINI_ACTIVITY.test(path) && READABLE.test(name);
      return CONVERSATIONS.test(name) || !isBelow(path, exports);
    });
    const isWanted = ({ path, folder, name }) =>
      READABLE.test(name) &&
      !NOT_THE_PERSONS.test(path) &&
      !(name === "api_conversation_history.json" && clineTasks.has(folder));
    const chosen = files
      .filter((file) => isAlone || isWanted(file))
      .sort((a, b) => (a.path > b.path) - (a.path < b.path))
      .map(({ index, name }) => ({
        index,
        isZip: /\.zip$/i.test(name),
        isGuess: !isAlone && !CONVERSATIONS.test(name),
      }));
    const hasOnlyHtmlActivity = activity.length > 0 && !activity.some(({ name }) => READABLE.test(name));
    return { chosen, passedOver: files.length - chosen.length, hasOnlyHtmlActivity };
  };
}
