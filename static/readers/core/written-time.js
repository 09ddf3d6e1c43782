"use strict";
// Dates that a tool wrote for people to read.
{
  const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
  const CLOCK = /(\d\d?):(\d\d)(?::(\d\d))?\s?([ap]m)?/i;
  const ZONE = /(?:UTC|GMT)([+-])(\d\d?)(?::(\d\d))?/;
  const two = (value) => String(value ?? 0).padStart(2, "0");

  function day(text, isMonthFirst) {
    const yearFirst = /(\d{4})[-/](\d\d?)[-/](\d\d?)/.exec(text);
    if (yearFirst) return yearFirst.slice(1);
    const named = /\b([A-Z][a-z]{2})[a-z]{0,6} (\d\d?), (\d{4})/.exec(text);
    if (named) return [named[3], MONTHS.indexOf(named[1]) + 1, named[2]];
    const [, first, separator, second, year] = /(\d\d?)([./])(\d\d?)[./](\d{4})/.exec(text) ?? [];
    if (separator === "." || first > 12) return [year, second, first];
    return year && (isMonthFirst || second > 12 || first === second) ? [year, first, second] : null;
  }

  // An ISO time, or undefined where there is no date or its day and month could be swapped.
  Readers.writtenTime = (text = "", { isMonthFirst = false } = {}) => {
    const date = day(text, isMonthFirst);
    if (!date) return undefined;
    const [, hour, minute, second, half] = CLOCK.exec(text) ?? [];
    const [, sign = "+", zoneHours, zoneMinutes] = ZONE.exec(text) ?? [];
    const hours = half ? (hour % 12) + (/p/i.test(half) ? 12 : 0) : hour;
    const clock = [hours, minute, second].map(two).join(":");
    return Readers.isoTime(`${date.map(two).join("-")}T${clock}${sign}${two(zoneHours)}:${two(zoneMinutes)}`);
  };
}
