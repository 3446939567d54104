import { DiffgateError } from "../errors.ts";
import { didYouMean } from "../text/suggest.ts";

/** What `--format` and `--json` ask for; text by default. */
export function formatOf<Format extends string>(
  { format: given, json }: { format?: string; json?: boolean },
  formats: readonly Format[],
): Format {
  const name = given?.toLowerCase() ?? (json ? "json" : "text");
  const format = formats.find((known) => known === name);
  if (!format) {
    throw new DiffgateError(
      "usage",
      `--format takes ${formats.join(", ")}; not "${given}".${didYouMean(name, formats)}`,
    );
  }
  if (json && format !== "json") throw new DiffgateError("usage", `--json cannot be combined with --format ${format}.`);
  return format;
}
