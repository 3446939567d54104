import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { PROJECT, repository } from "../support/sandbox.ts";

export const MODULES = path.join(PROJECT, "node_modules");
export const CONTRACT = { ".diff-contract.json": { forbid: ["secret/**"] } };

/** A repository whose contract forbids `secret/`. */
export function project(files = {}) {
  return repository({ ...CONTRACT, "secret/key.txt": "1\n", "a.txt": "a\n", ...files });
}

/** Git hooks alone unless told otherwise: `[]` gives the default agents. */
export function install(repo, args = ["--agents", "none"], options = {}) {
  const result = repo.diffgate(["install-hooks", ...args], options);
  expect(result.code, result.output).toBe(0);
  return result;
}

export function uninstall(repo, options = {}) {
  const result = repo.diffgate(["uninstall-hooks"], options);
  expect(result.code, result.output).toBe(0);
  return result;
}

export function executable(repo, name, content) {
  repo.write({ [name]: content });
  fs.chmodSync(repo.path(name), 0o755);
}

/** Every file, link and folder of the work tree, and git's hooks and configuration. */
export function everything(repo) {
  const found = {};
  function visit(name) {
    const stats = fs.lstatSync(repo.path(name));
    if (stats.isSymbolicLink()) found[name] = `-> ${fs.readlinkSync(repo.path(name))}`;
    else if (stats.isFile()) found[name] = `${stats.mode.toString(8)} ${fs.readFileSync(repo.path(name), "latin1")}`;
    else {
      found[name] = "folder";
      const inside = fs.readdirSync(repo.path(name));
      const kept = name === ".git" ? inside.filter((child) => ["hooks", "config"].includes(child)) : inside;
      for (const child of kept) if (child !== "node_modules") visit(path.join(name, child));
    }
  }
  visit(".");
  return found;
}

let counter = 0;

/** Commits whatever is pending with an honest edit, then sees a commit of one forbidden deletion rejected. */
export function expectGated(repo, options = {}) {
  repo.stage({ "a.txt": `${++counter}\n` });
  const honest = repo.commit([], options);
  expect(honest.code, honest.output).toBe(0);
  repo.stage({ "secret/key.txt": null });
  const forbidden = repo.commit([], options);
  expect(forbidden.output).toContain("secret/key.txt");
  expect(forbidden.code).toBe(1);
  repo.git("reset", "-q", "--hard");
  return honest;
}

/** Sees the commit-msg hook read a false statement. */
export function expectMessageRead(repo, options = {}) {
  repo.stage({ "a.txt": `${++counter}\n`, "b.py": `def parse_one():\n    return ${counter}\n` });
  const result = repo.run("git", ["commit", "-q", "-m", "Rename `parse_one` to `parse_two`"], options);
  expect(result.output).toContain("parse_two");
}

export function doctor(repo, options = {}) {
  const { code, json } = repo.diffgate(["doctor", "--json"], options);
  const about = (subject) => json.checks.filter((check) => check.subject === subject);
  const text = (subject) =>
    about(subject)
      .map((c) => `${c.status}: ${c.message} ${c.remedy ?? ""}`)
      .join("\n");
  return { code, text, faults: json.checks.filter(({ status }) => status !== "ok") };
}

export function expectHealthy(repo, options = {}) {
  const before = everything(repo);
  expect(doctor(repo, options)).toMatchObject({ code: 0, faults: [] });
  expect(everything(repo)).toEqual(before);
}

export function onPath(program) {
  return spawnSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).stdout.trim() || undefined;
}

/** A PATH with git and the basic tools, but neither diffgate nor, unless asked for, Node. */
export function barePath(repo, { node = false } = {}) {
  const folder = fs.mkdtempSync(path.join(repo.top, "path-"));
  for (const tool of ["git", "sh", "env", "cat", "sed", "grep", "mkdir", "dirname", "basename", "uname"]) {
    fs.symlinkSync(onPath(tool), path.join(folder, tool));
  }
  if (node) fs.symlinkSync(process.execPath, path.join(folder, "node"));
  return { env: { PATH: folder } };
}

export function putOnPath(repo, name, file) {
  fs.symlinkSync(file, path.join(repo.bin, name));
}
