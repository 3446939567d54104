import type { ChangedFile } from "../change/change.ts";
import { changeFromVersions } from "../change/in-memory.ts";
import { DiffgateError } from "../errors.ts";
import { type StructuralDiff, structuralDiff } from "../syntax/structural-diff.ts";
import type { Blobs } from "./blobs.ts";

/** A lone pair is compared even if its versions are equal, so that its symbols count as unchanged. */
export async function diffBlobs({ versions, lone }: Blobs): Promise<StructuralDiff> {
  const change = changeFromVersions(versions);
  const [pair] = versions;
  if (!lone || !pair) return structuralDiff(change);
  const { path, language } = pair;
  const unreadable = change.before.read(path)?.unreadable ?? change.after.read(path)?.unreadable;
  if (unreadable) throw new DiffgateError("limit_exceeded", `${path} is ${unreadable}.`);
  const file: ChangedFile = change.files[0] ?? { status: "modified", path, oldPath: path, language };
  return structuralDiff(change, [file]);
}
