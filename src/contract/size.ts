import type { Change, ChangedFile } from "../change/change.ts";
import type { ContractReport } from "./contract.ts";

export interface FileSize {
  path: string;
  additions: number;
  deletions: number;
}

export interface Size {
  summary: ContractReport["summary"];
  perFile: FileSize[];
}

function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0)) || ".";
}

export function measureSize(change: Change, files: readonly ChangedFile[]): Size {
  const summary = { files: files.length, additions: 0, deletions: 0, directories: 0 };
  const perFile = files.map((file) => {
    const size = { path: file.path, additions: 0, deletions: 0 };
    for (const { added, removed } of change.hunks(file)) {
      size.additions += added.length;
      size.deletions += removed.length;
    }
    summary.additions += size.additions;
    summary.deletions += size.deletions;
    return size;
  });
  summary.directories = new Set(files.map(({ path }) => folderOf(path))).size;
  return { summary, perFile };
}
