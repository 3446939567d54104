import { husky } from "./husky.ts";
import { lefthook } from "./lefthook.ts";
import type { HookManager } from "./manager.ts";
import { preCommit } from "./pre-commit.ts";
import { simpleGitHooks } from "./simple-git-hooks.ts";

export const MANAGERS: readonly HookManager[] = [husky, lefthook, preCommit, simpleGitHooks];
