import os from "node:os";
import { execa } from "execa";
import { expect } from "vitest";
import type { Repo } from "../agents/agent.ts";
import type { LiveClient } from "./clients.ts";
import { type Move, serveModel } from "./model.ts";

/** A move, or one that depends on what the model has just been told. */
export type Step = Move | ((news: string) => Move);

/** Runs a real client through one prompt, and checks that it asked the model for exactly these steps. */
export async function drive(repo: Repo, client: LiveClient, steps: Step[]) {
  if (Object.keys(os.networkInterfaces()).join() !== "lo") throw new Error("Run these tests with: npm run test:agents");
  /** What the model was told before each step. */
  const told: string[] = [];
  const offered = new Set<string>();
  const model = await serveModel(client.dialect, (news, request) => {
    for (const { name } of request.tools ?? []) offered.add(name);
    const step = steps[told.push(news) - 1] ?? { say: "The script has ended." };
    return typeof step === "function" ? step(news) : step;
  });
  try {
    const {
      argv: [program, ...args],
      env,
      home = {},
    } = client.launch(model.url, repo.root);
    // Codex runs commands in a login shell, which would lose the sandbox's PATH.
    repo.at(repo.home).write({ ".bash_profile": `PATH='${repo.env.PATH}'\n`, ...home });
    const { exitCode, all } = await execa(program, args, {
      cwd: repo.root,
      env: { ...repo.env, SHELL: "/bin/bash", ...env },
      extendEnv: false,
      stdin: "ignore",
      all: true,
      reject: false,
      timeout: 200_000,
    });
    const story = `${told.slice(1).join("\n=====\n")}\n===== The client printed:\n${all.slice(-3000)}`;
    expect({ exitCode, steps: told.length }, story).toEqual({ exitCode: 0, steps: steps.length });
    return { told, offered, printed: all };
  } finally {
    model.stop();
  }
}
