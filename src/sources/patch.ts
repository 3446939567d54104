import { posix, resolve } from "node:path";
import { applyPatch, reversePatch, type StructuredPatch } from "diff";
import type { Change, Content, Snapshot } from "../change/change.ts";
import { CLAIMS_FILE } from "../change/change.ts";
import { contentFromBytes, SUBMODULE, SYMLINK } from "../change/content.ts";
import { changeFromVersions, type FileVersions } from "../change/in-memory.ts";
import { foldsCase } from "../git/locate.ts";
import { readBlobs } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import { once } from "../lazy.ts";
import { pathWithin, realPath } from "../paths.ts";
import { badDiff, type FilePatch, parseUnifiedDiff, SUBMODULE_MODE } from "./patch-parser.ts";
import { diskSnapshot, treeSnapshot } from "./snapshots.ts";

type Versions = Pick<FileVersions, "before" | "after">;

/** Rebuilds both sides of a unified diff, whether or not it has been applied to the work tree. */
export function patchChange(repo: Repository, text: string, cwd: string): Change {
  const disk = diskSnapshot(repo);
  const head = treeSnapshot(repo, "HEAD");
  const tracked = once(() => new Set(head.paths()));
  const patches = parseUnifiedDiff(text, (path) => tracked().has(path)).filter(
    ({ path, oldPath }) => (path ?? oldPath) !== CLAIMS_FILE,
  );
  refuseRelativePaths(patches, disk, pathWithin(repo.root, realPath(resolve(cwd))));
  const ids = patches.flatMap(({ oldId }) => oldId ?? []);
  const blobs = new Map(readBlobs(repo, ids).map((blob, at) => [ids[at], blob]));

  const files = new Map<string, FileVersions>();
  for (const filePatch of patches) {
    const { patch, oldId } = filePatch;
    const path = filePatch.path ?? filePatch.oldPath ?? "";
    const oldPath = patch.isCopy ? path : (filePatch.oldPath ?? path);
    // A series of patches, or a file that became a link, changes one path twice.
    const earlier = files.get(oldPath);
    const blob = blobs.get(oldId);
    const known = earlier ? earlier.after : Buffer.isBuffer(blob) ? contentFromBytes(blob) : null;
    const versions = rebuild(filePatch, known, disk, head);
    if (!earlier && !disk.read(path)) refuseShiftedPath(filePatch, versions, head, tracked());
    files.delete(oldPath);
    files.set(path, {
      path,
      oldPath: earlier?.oldPath ?? oldPath,
      before: earlier ? earlier.before : patch.isCopy ? null : versions.before,
      after: versions.after,
      touched: true,
    });
  }
  const change = changeFromVersions([...files.values()], { surroundings: disk, base: "the old side of the diff" });
  return { ...change, ignoreCase: foldsCase(repo) };
}

/** With `diff.relative` set, git leaves out the current folder, and the contract's globs would then match nothing. */
function refuseRelativePaths(patches: readonly FilePatch[], disk: Snapshot, folder: string | undefined): void {
  if (!folder) return;
  const stray = patches.find(({ path }) => path && !disk.read(path) && disk.read(`${folder}/${path}`));
  if (!stray || patches.some(({ path }) => path && disk.read(path))) return;
  throw badDiff(`"${stray.path}" is a path from ${folder}/, not from the git root. Give "git diff --no-relative".`);
}

/** A blob's id rebuilds a file under any name, so a prefix such as `old/x/` would go unnoticed and defeat the globs. */
function refuseShiftedPath({ oldPath, path }: FilePatch, { before }: Versions, head: Snapshot, tracked: Set<string>) {
  if (!path || oldPath !== path || typeof before !== "string" || tracked.has(path)) return;
  const isTwin = (each: string) => posix.basename(each) === posix.basename(path) && head.read(each)?.text === before;
  const twin = [...tracked].find(isTwin);
  if (twin) throw badDiff(`it calls ${twin} "${path}". Give paths from the git root, with git's usual prefixes.`);
}

function rebuild(filePatch: FilePatch, known: string | Content | null, disk: Snapshot, head: Snapshot): Versions {
  const { oldPath, path, patch } = filePatch;
  const both = (content: Content): Versions => ({ before: oldPath ? content : null, after: path ? content : null });
  const opaque = opaqueContent(patch);
  if (opaque) return both(opaque);

  const forward = (source: string | undefined): Versions | undefined => {
    const after = source !== undefined && applyPatch(source, patch);
    return source === undefined || after === false
      ? undefined
      : { before: oldPath ? source : null, after: path ? after : null };
  };
  const backward = (result: string | undefined): Versions | undefined => {
    const before = result !== undefined && applyPatch(result, reversePatch(patch));
    return result === undefined || before === false ? undefined : { before, after: path ? result : null };
  };

  const knownContent = typeof known === "string" ? { text: known } : (known ?? undefined);
  const onDisk = (name: string | undefined) => (name === undefined ? { text: "" } : disk.read(name));
  const applied = () => backward(onDisk(path)?.text);
  const pending = () => forward(onDisk(oldPath)?.text);
  // Where both directions fit, the side with more lines of its own is the one that cannot fit by chance.
  const grows = patch.hunks.some(({ oldLines, newLines }) => newLines > oldLines);
  const versions = oldPath
    ? (forward(knownContent?.text) ??
      (grows ? (applied() ?? pending()) : (pending() ?? applied())) ??
      forward(head.read(oldPath)?.text))
    : forward("");
  if (versions) return versions;

  const unreadable = [knownContent, onDisk(path), onDisk(oldPath)].find((content) => content?.unreadable);
  if (unreadable) return both(unreadable);
  throw badDiff(`it fits ${path ?? oldPath} neither as a pending change nor as an applied one.`);
}

function opaqueContent({ isBinary, oldMode, newMode, hunks }: StructuredPatch): Content | undefined {
  if (isBinary) return { unreadable: "binary" };
  if (oldMode === "120000" || newMode === "120000") return SYMLINK;
  if (newMode === SUBMODULE_MODE) return SUBMODULE;
  const isSubmodule = hunks.length === 1 && hunks[0]?.lines.every((line) => line.startsWith("Subproject commit ", 1));
  return isSubmodule ? SUBMODULE : undefined;
}
