# ruff: noqa: N999  (a command is the module of its name)
import argparse
from datetime import date, datetime, time

from rich.filesize import decimal

from analysis.imports.plan import Plan
from analysis.imports.schemas import REASONS, Ledger, Progress
from analysis.sessions._scorer import BUILTIN_JUDGE
from rubric_site.cli._dialogue import agrees, progress_bar, say_tokens, see_scored
from rubric_site.cli._held_back import Choices, add_choice_arguments
from rubric_site.cli._import_plan import CheckedPlan, plan_import
from rubric_site.cli.exits import BAD_INPUT, DONE, UsageError, one_line
from rubric_site.cli.import_reading import EXPIRY_NOTES, find_places, read_places
from rubric_site.cli.import_targets import TOKEN_VARIABLE, Target, open_target


def day(text: str) -> datetime:
    """Its first moment, where the person is."""
    try:
        return datetime.combine(date.fromisoformat(text), time()).astimezone()
    except (ValueError, OverflowError):
        raise argparse.ArgumentTypeError("give a date such as 2026-05-31") from None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    tools = "Claude Code, Codex, Gemini CLI, Cursor, Cline and Copilot CLI"
    add("paths", metavar="PATH", nargs="*", help=f"a file or folder; default: the logs of {tools}")
    add("--since", type=day, metavar="YYYY-MM-DD", help="only conversations that began on that day or later")
    add("--builtin", action="store_true", help="use the free built-in judge, even if a model is set")
    add("--dry-run", action="store_true", help="say what would be added, and send nothing")
    add("--yes", "-y", action="store_true", help="don't ask, even before spending on a model")
    add("--bring-back", action="store_true", help="also add conversations that you deleted or unticked")
    add("--url", help="a Rubric server; default: the history on this computer")
    add("--token", help=f"an API token for that server; default: ${TOKEN_VARIABLE}")
    add("--no-wait", action="store_true", help="with --url, exit once all is sent, before it is scored")
    add_choice_arguments(parser)
    parser.epilog = " ".join(EXPIRY_NOTES.values())


def run(args: argparse.Namespace) -> int:
    if (args.token or args.no_wait) and args.url is None:
        raise UsageError("--token and --no-wait go with --url.")
    if not (args.yes or args.dry_run) and "-" in args.paths:
        raise UsageError("Standard input can't hold both a transcript and your answer. Add --yes.")
    choices = Choices.of(args)
    if choices.one_prompt and not args.paths:
        raise UsageError("--one-prompt goes with a named file.")
    places = find_places(args.paths)
    target = open_target(args.url, args.token, builtin=args.builtin)
    ledger = target.ledger()  # first, so that a wrong token doesn't cost a long read
    found = read_places(places, choices)
    if not found.sessions:
        return BAD_INPUT  # the readers have said why
    plan = plan_import(found.conversations, ledger, since=args.since, bring_back=args.bring_back)
    plan.skipped["invalid"] += found.refused
    _describe_found(plan, ledger)
    if plan.entries:
        _describe_sending(plan, ledger, target)
    if args.dry_run:
        print("This was a dry run, so nothing was sent.")
    elif not plan.entries:
        _finish_leftovers(target)
    elif args.yes or agrees(f"Add {len(plan.entries):,}?"):
        _summarise(_send(plan, ledger, target, wait=not args.no_wait), target)
    else:
        print("Nothing was sent.")
    return BAD_INPUT if found.has_bad_input else DONE


def _describe_found(plan: CheckedPlan, ledger: Ledger) -> None:
    print(f"\nFound {plan.found:,}: {len(plan.entries):,} to add, {plan.skipped.total():,} to skip.")
    for reason, words in REASONS.items():
        if plan.skipped[reason]:
            print(f"  {plan.skipped[reason]:,} {words}")
    if plan.still_in_line:
        print(f"Of those that you sent before, {plan.still_in_line:,} will be in your history only once scored.")
    if plan.failed_before:
        print(f"Of those to add, {plan.failed_before:,} could not be scored before and will be tried again.")
    if plan.known_with_kept_text:
        print(
            f"--keep matches text in {plan.known_with_kept_text:,} that you already have. "
            "Add --bring-back to score again with that text."
        )
    if plan.skipped["known"] and ledger.outdated:
        print(
            f"An earlier revision of the judge scored {ledger.outdated:,} in your history. "
            "`rubric rescore` scores them again with the current one."
        )


def _describe_sending(plan: CheckedPlan, ledger: Ledger, target: Target) -> None:
    size = decimal(sum(entry.size for entry in plan.entries))
    if plan.unchecked:
        print(f"The text that was taken for your turns ({size}) goes to {target.name}.")
        print(
            f"For {plan.unchecked:,} of the {len(plan.entries):,}, "
            "Rubric couldn't check who wrote it, so any reply in it goes too."
        )
    else:
        print(f"Your turns ({size}) and three facts about each reply go to {target.name}.")
    print(f"They will be read by {one_line(ledger.judge)}.")
    if ledger.rates:
        say_tokens(plan.tokens(ledger.rates))
    if ledger.quota_left is not None and ledger.quota_left < len(plan.entries) - plan.paid_for:
        print(f"Today's quota has room for {ledger.quota_left:,}, and up to {ledger.room_to_wait:,} more can wait.")
    if ledger.rates and BUILTIN_JUDGE in ledger.judges:
        print("With --builtin, the built-in judge reads them for free, and you can ask the model about any one later.")


def _send(plan: Plan, ledger: Ledger, target: Target, *, wait: bool) -> Progress:
    progress = target.open(plan.opening(ledger))
    with progress_bar() as bar:
        task = bar.add_task("Sending", total=len(plan.entries))
        for number, batch in enumerate(plan.batches(), start=1):
            progress = target.add(number, batch)
            bar.advance(task, len(batch))
    if not wait:
        return progress
    see_scored(target.score())
    progress = target.progress()
    if progress.in_line and target.ledger().judge != ledger.judge:
        page = one_line(progress.url)
        print(f"The judge has changed, so the rest were not read. The page {page} offers them to the new one.")
    return progress


def _finish_leftovers(target: Target) -> None:
    print("Nothing new to add.")
    if finished := see_scored(target.score()):
        print(f"Finished the {finished:,} that an earlier run left in line.")


def _summarise(progress: Progress, target: Target) -> None:
    counts = {
        "in line": progress.in_line,
        "waiting": progress.waiting,
        "could not be scored": progress.failed,
        "deleted since": progress.deleted_since,
    }
    rest = "".join(f", {count:,} {words}" for words, count in counts.items() if count)
    print(f"\nFound {progress.found:,}: {progress.scored:,} scored, {progress.skipped:,} skipped{rest}.")
    for tally in progress.skipped_because:
        print(f"  {tally.count:,} {one_line(tally.words)}")
    for sentence, count in (progress.faults | progress.failed_because).items():
        print(f"  {count:,} × {one_line(sentence)}")
    if progress.waits_until:
        print(f"What waits is over today's quota, which resets at {progress.waits_until:%H:%M UTC on %Y-%m-%d}.")
    print(one_line(target.where_to_look(progress)))
