import fs from "node:fs";
import path from "node:path";
import { marked } from "marked";
import { expect, test } from "vitest";
import { playDemo } from "../scripts/demo-story.ts";
import { PROJECT, repository } from "./support/sandbox.ts";

function tokensOf(file: string, ...types: string[]) {
  const found = [];
  marked.walkTokens(marked.lexer(fs.readFileSync(path.join(PROJECT, file), "utf8")), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

const readmeBlocks = (language: string) =>
  tokensOf("README.md", "code").flatMap(({ lang, text }) => (lang === language ? [text] : []));

const price = (name: string) => `export function ${name}(cents: number) {\n  return (cents / 100).toFixed(2);\n}\n`;
const cart = (name: string, sum: string) =>
  `import { ${name} } from "./price";\n\nexport function total(a: number, b: number) {\n  return ${name}(${sum});\n}\n`;

test("the README's commands and contract work as they stand", () => {
  const [setUp, ...uses] = readmeBlocks("sh")
    .map((block) => block.split("\n").filter((line) => line.startsWith("diffgate ")))
    .filter((lines) => lines.length > 0);
  const [contract] = readmeBlocks("json");
  const repo = repository({ "src/price.ts": price("fmt"), "src/cart.ts": cart("fmt", "a") });
  const run = (line: string) => {
    const { code, output } = repo.run("sh", ["-c", line]);
    expect(code, `${line}\n${output}`).toBe(0);
    return output;
  };

  expect(setUp.map(run).join("")).toContain("Every installed hook fires");
  repo.stage({ ".diff-contract.json": contract });
  expect(repo.commit()).toMatchObject({ code: 0, output: expect.stringContaining("diffgate: passed") });

  repo.write({ "src/price.ts": price("formatPrice"), "src/cart.ts": cart("formatPrice", "a + b") });
  expect(uses.flat().map(run).join("")).not.toMatch(/unverifiable claim|refuted:/i);
  expect(repo.commit(["-a"])).toMatchObject({ code: 0, output: expect.stringContaining("1 claim verified") });

  repo.stage({ [JSON.parse(contract).forbid[0].replace("**", "new.ts")]: "export {};\n" });
  expect(repo.commit()).toMatchObject({ code: 1, output: expect.stringContaining("forbidden_path_changed") });
});

test("every npm script that the README names exists", () => {
  const read = (file: string) => fs.readFileSync(path.join(PROJECT, file), "utf8");
  const { scripts, name, version } = JSON.parse(read("package.json"));
  const named = [...read("README.md").matchAll(/npm run ([\w:-]+)/g)].map(([, script]) => script);
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
  expect(new Set(read("README.md").match(/[\w.-]+\.tgz/g))).toEqual(new Set([`${name}-${version}.tgz`]));
});

test("the demo rejects a lie and a forbidden edit, then lets the honest commit land", () => {
  const endings = playDemo({ color: false }).map(({ transcript }) => transcript.at(-1).output);
  expect(endings.slice(1)).toEqual([
    expect.stringMatching(/claim_refuted.*src\/cart\.ts:1/s),
    expect.stringMatching(/forbidden_path_changed.*src\/auth\/session\.ts/s),
    expect.stringContaining("1 claim verified"),
  ]);
});

const NOT_OURS = new Set(["node_modules", "dist", "fixtures"]);

function markdownFiles(folder = "."): string[] {
  return fs.readdirSync(path.join(PROJECT, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = path.join(folder, entry.name);
    if (!entry.isDirectory()) return name.endsWith(".md") ? [name] : [];
    return NOT_OURS.has(entry.name) || entry.name.startsWith(".") ? [] : markdownFiles(name);
  });
}

/** As GitHub makes them. */
const anchorsOf = (file: string) =>
  tokensOf(file, "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function resolves(file: string, href: string): boolean {
  const [route, anchor] = decodeURI(href).split("#");
  const target = route ? path.join(path.dirname(file), route) : file;
  return fs.existsSync(path.join(PROJECT, target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test("every relative link and anchor resolves", () => {
  const links = markdownFiles().flatMap((file) =>
    tokensOf(file, "link", "image").flatMap(({ href }) => (/^[a-z]+:/.test(href) ? [] : [{ file, href }])),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter(({ file, href }) => !resolves(file, href))).toEqual([]);
});

test("the README links to every page of the manual", () => {
  const linked = tokensOf("README.md", "link").map(({ href }) => path.normalize(href));
  expect(markdownFiles("docs").filter((page) => !linked.includes(page))).toEqual([]);
});
