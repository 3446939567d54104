import { DiffgateError } from "../errors.ts";

const HOUR_MS = 60 * 60 * 1000;
export const DAY_MS = 24 * HOUR_MS;
export const WEEK_MS = 7 * DAY_MS;

const UNITS: Record<string, number> = {
  h: HOUR_MS,
  hour: HOUR_MS,
  d: DAY_MS,
  day: DAY_MS,
  w: WEEK_MS,
  week: WEEK_MS,
  month: 30 * DAY_MS,
  y: 365 * DAY_MS,
  year: 365 * DAY_MS,
};

/** A span back from `now` (`7d`, `2 weeks ago`) or an ISO date, which is UTC unless it names a zone. */
export function parseSince(text: string, now: number): Date {
  const since = new Date(spanStart(text.trim(), now) ?? isoTime(text.trim()) ?? Number.NaN);
  if (since.getUTCFullYear() >= 0) return since;
  throw new DiffgateError(
    "usage",
    `cannot read --since "${text}". Give a span such as 12h, 7d or 4w, or a date as YYYY-MM-DD.`,
  );
}

function spanStart(text: string, now: number): number | undefined {
  const [, amount, unit = ""] = /^(\d+)[ .]?([a-z]+?)s?(?:[ .]ago)?$/.exec(text.toLowerCase()) ?? [];
  return Object.hasOwn(UNITS, unit) ? now - Number(amount) * Number(UNITS[unit]) : undefined;
}

function isoTime(text: string): number | undefined {
  const [, day, clock = "00:00", zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]{5,12})(Z|[+-]\d\d:\d\d)?)?$/.exec(text) ?? [];
  // Date.parse would roll 30 February over into March.
  if (!day || !new Date(day).toJSON()?.startsWith(day)) return undefined;
  return Date.parse(`${day}T${clock}${zone}`);
}
