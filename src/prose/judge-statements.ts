import type { Change } from "../change/change.ts";
import type { Claim, ClaimResult, JudgeOptions } from "../claims/claim.ts";
import { judgeClaims } from "../claims/judge.ts";
import { fromRoot, isOutOfSight, ruleOnFile, ruleOnOnly } from "./rules/file.ts";
import type { Ruling } from "./rules/ruling.ts";
import { ruleOnSymbol } from "./rules/symbol.ts";
import { Work } from "./rules/work.ts";
import type { Statement } from "./statement.ts";

const isVerified = ({ status }: ClaimResult) => status === "verified";

export async function judgeStatements(
  change: Change,
  read: readonly Statement[],
  message: string,
  options: JudgeOptions & { earlier?: () => Change[] },
): Promise<ClaimResult[]> {
  const statements = read.map((statement) => ({ ...statement, claim: located(statement.claim, change) }));
  const results = statements.map((): ClaimResult[] => []);
  async function measure(against: Change) {
    const open = statements.flatMap(({ claim }, at) => (results[at]?.some(isVerified) ? [] : { claim, at }));
    const judged = await judgeClaims(
      against,
      open.map(({ claim }) => claim),
      options,
    );
    for (const [index, { at }] of open.entries()) results[at]?.push(judged[index] as ClaimResult);
  }
  await measure(change);
  const earlier = results.every((each) => each.some(isVerified)) ? [] : (options.earlier?.() ?? []);
  for (const against of earlier) await measure(against);

  const work = new Work([change, ...earlier], message, options);
  const judged: ClaimResult[] = [];
  for (const [at, statement] of statements.entries()) {
    const ruling = await ruleOn(statement, results[at] ?? [], work);
    if (ruling) judged.push({ ...ruling, claim: statement.claim, quote: statement.quote });
  }

  const only = judged.find(
    (result) => isVerified(result) && statements.some((each) => each.only && each.claim === result.claim),
  );
  const owned = judged.flatMap(({ claim, evidence, status }) =>
    status === "verified" ? [claim.path ?? [], evidence.map(({ path }) => path)].flat() : [],
  );
  return judged.map((result) => (result === only ? { ...result, ...ruleOnOnly(change, message, owned) } : result));
}

function located(claim: Claim, change: Change): Claim {
  const { path, to_path } = claim;
  return {
    ...claim,
    ...(path && { path: fromRoot(path, change) }),
    ...(to_path && { to_path: fromRoot(to_path, change) }),
  };
}

async function ruleOn(statement: Statement, results: readonly ClaimResult[], work: Work): Promise<Ruling> {
  const verified = results.find(isVerified);
  if (verified || statement.tentative) return verified;
  if (isOutOfSight(statement.claim, work)) return undefined;
  if (!statement.claim.symbol) return ruleOnFile(statement, results, work);
  const unverifiable = results.find(({ status }) => status === "unverifiable");
  if (unverifiable) return statement.plainness === "marked" ? unverifiable : undefined;
  return ruleOnSymbol(statement, results, work);
}
