import { CONTRACT_PLACES } from "../contract/gate-files.ts";
import { normalizeText } from "../text/decode.ts";
import { parseJson } from "../text/json.ts";
import { OWN_FOLDER, SHARED_SCRIPT } from "./guarded.ts";
import type { GuardedTexts } from "./turn.ts";

/** What a file means to the gate. To lose something that it `needs`, or to gain a `switch`, is tampering. */
interface GateParts {
  needs: string[];
  switches: string[];
}

const CALLS_GATE = /\.diffgate\/hooks\/|\bdiffgate hook\b/;
const JSON_SWITCH =
  /^(disableAllHooks=true|(hooks|hooksConfig)\.(enabled=false|disabled\.)|tools\.enableHooks=false|env\.(HUSKY|LEFTHOOK)=0)/;
const TOML_SWITCH = /^\s*(features\.)?(codex_)?hooks\s*=\s*false\b/;

/** By meaning, so that a formatter changes nothing. */
function contractIn(path: string, text: string): string[] {
  if (!CONTRACT_PLACES.includes(path)) return [];
  const { contractFromText, holdsContract } =
    require("../contract/formats.ts") as typeof import("../contract/formats.ts");
  if (!holdsContract(text, path)) return [];
  try {
    const contract = contractFromText(text, path);
    return contract ? [JSON.stringify(contract)] : [];
  } catch {
    return [text];
  }
}

/** Each value as `key.key=value`, without its place in any list. A hook is one value, led by its matcher. */
function flatten(value: unknown, key = ""): string[] {
  if (typeof value !== "object" || value === null) return [`${key.slice(0, -1)}=${value}`];
  if (Array.isArray(value)) return value.flatMap((item) => flatten(item, `${key}.`));
  const { matcher, ...rest } = value as Record<string, unknown>;
  const entries = Object.entries(rest).sort(([a], [b]) => (a < b ? -1 : 1));
  const scope = matcher === undefined ? key : `${key}(${JSON.stringify(matcher)}).`;
  if ("command" in rest) return [scope + JSON.stringify(entries)];
  return entries.flatMap(([name, inner]) => flatten(inner, `${scope}${name}.`));
}

function jsonParts(path: string, text: string): GateParts {
  try {
    const values = flatten(parseJson(text, path, "bad_settings"));
    return {
      needs: values.filter((value) => CALLS_GATE.test(value)),
      switches: values.filter((value) => JSON_SWITCH.test(value)),
    };
  } catch {
    return { needs: [], switches: [] };
  }
}

/** For scripts, YAML and TOML. Spacing and quotes are a formatter's to change. */
function lineParts(text: string): GateParts {
  const lines = text.split("\n");
  const ahead = lines.slice(0, lines.findIndex((line) => CALLS_GATE.test(line)) + 1);
  return {
    needs: lines.filter((line) => CALLS_GATE.test(line)).map((line) => line.replace(/[\s"'\\]/g, "")),
    switches: [
      ...ahead.filter((line) => /^exit( 0)?\s*$/.test(line)),
      ...lines.filter((line) => TOML_SWITCH.test(line)),
    ],
  };
}

export function isWhollyGates(path: string): boolean {
  const folded = path.toLowerCase();
  return folded.startsWith(`${OWN_FOLDER}/`) || (CONTRACT_PLACES.includes(folded) && folded !== "package.json");
}

function partsOf(path: string, raw: string | undefined): GateParts {
  if (raw === undefined) return { needs: [], switches: [] };
  const text = normalizeText(raw);
  if (path.startsWith(`${OWN_FOLDER}/`)) return { needs: [text], switches: [text] };
  if (path.endsWith(`/${SHARED_SCRIPT}`)) return { needs: [text], switches: [] };
  const contract = contractIn(path, text);
  const { needs, switches } = path.endsWith(".json") ? jsonParts(path, text) : lineParts(text);
  return { needs: [...contract, ...needs], switches: [...contract, ...switches] };
}

/** Whether going from one text to the other changes the gate's part of a file. Undefined is no file. */
export function tampers(path: string, before: string | undefined, after: string | undefined): boolean {
  if (before === after) return false;
  const [old, now] = [before, after].map((text) => partsOf(path.toLowerCase(), text)) as [GateParts, GateParts];
  return (
    old.needs.some((part) => !now.needs.includes(part)) || now.switches.some((part) => !old.switches.includes(part))
  );
}

export function tamperedPaths(before: GuardedTexts, after: GuardedTexts): string[] {
  return Object.keys({ ...before, ...after }).filter((path) => tampers(path, before[path], after[path]));
}

/** Equal for two sets of files exactly when they hold the same contract. */
export function contractSignature(read: (path: string) => string | undefined): string {
  return JSON.stringify(
    CONTRACT_PLACES.map((path) => {
      const text = read(path);
      return text === undefined ? [] : contractIn(path, normalizeText(text));
    }),
  );
}
