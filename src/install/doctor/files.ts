import { existsSync } from "node:fs";
import { globMatcher } from "../../contract/glob.ts";
import { git, records } from "../../git/run.ts";
import { readClaimsFile } from "../../state/claims-file.ts";
import { findContractFile, readWorkingContract } from "../../state/contract.ts";
import { ignoredFileWarnings, ownFiles } from "../own-files.ts";
import type { Plan } from "../plan.ts";
import { privatePath, SCRIPTS } from "../site.ts";
import { type Diagnosis, ok, problem, REINSTALL, warning } from "./diagnosis.ts";

export function diagnoseContract(plan: Plan): Diagnosis[] {
  const { root, repo } = plan.site;
  const contract = readWorkingContract(root);
  const file = findContractFile(root);
  if (!file) return [warning("contract", "there is none, so no path is ruled out", REINSTALL)];
  const paths = [...plan.trackedFiles, ...records(git(repo, ["ls-files", "-z", "--others", "--exclude-standard"]))];
  const idle = (["allow", "forbid", "ignore"] as const).flatMap((key) =>
    contract[key]
      .filter((glob) => !paths.some(globMatcher([glob.replace(/^!/, "")], { rootedNames: key === "allow" })))
      .map((glob) =>
        warning("contract", `"${glob}" in ${key} matches no file`, "Check its spelling: globs start at the git root."),
      ),
  );
  return [ok("contract", `${file} is valid`), ...idle];
}

export function diagnoseClaimsFile(plan: Plan): Diagnosis[] {
  readClaimsFile(plan.site.root);
  return [];
}

export function diagnoseScripts(plan: Plan): Diagnosis[] {
  const scripts = ownFiles().filter(({ path }) => path.startsWith(SCRIPTS) && path.endsWith(".sh"));
  const faults = scripts.flatMap(({ path, content }) => {
    const text = plan.peek(path);
    if (text.includes("\r\n")) return [problem("scripts", `${path} has CRLF line ends`, REINSTALL)];
    if (text === content) return [];
    return [
      warning("scripts", `${path} ${plan.exists(path) ? "differs from this release's" : "is missing"}`, REINSTALL),
    ];
  });
  return [...faults, ...ignoredFileWarnings(plan).map((message) => warning("scripts", message))];
}

/** The record is what a GUI client, which has no Node on its PATH, depends on. */
export function diagnoseRecord(plan: Plan): Diagnosis[] {
  const [, ...paths] = plan.peek(privatePath(plan.site, "program")).trimEnd().split("\n");
  const gone = paths.find((path) => !existsSync(path));
  if (paths.length > 0 && gone === undefined) return [];
  const cause = gone === undefined ? "install-hooks has not run in this clone" : `${gone} is gone`;
  return [warning("program", `${cause}, so a git client without Node on its PATH will not find diffgate`, REINSTALL)];
}
