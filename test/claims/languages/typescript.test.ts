import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".ts", {
  "the platform's type of the same name": [
    OK,
    "rename json to data in Response",
    {
      "r.ts": "export class Response { «json→data»() { return this.body; } }",
      "u.ts": "export const read = (res: Response) => res.json();",
    },
  ],
  "a move where other code of the same shape arrives": [
    "unrelated",
    "move parse from a.ts to b.ts",
    {
      "a.ts": 'export const z = 1;\n«export function parse(s: string) { return s.split(",").map((x) => x.trim()); }→»',
      "b.ts": '«→export function parse(n: number) { console.log("start"); process.exit(n); }»',
    },
  ],
  "an overload signature left behind": [
    STALE,
    "rename f to g",
    "function f(a: string): string;\nfunction «f→g»(a: any) { return a + a; }",
  ],
  "an alias of the global of that name": [
    OK,
    "rename DragEvent to Drag",
    "export type «DragEvent→Drag» = globalThis.DragEvent;",
  ],
  "a stale key beside a stale read": [
    STALE,
    "rename dragTarget to target",
    {
      "s.ts": "export interface AppState { «dragTarget→target»: string }",
      "u.ts": "export const act = register((appState) => ({ appState: { dragTarget: appState.dragTarget } }));",
    },
  ],
  "a method that every object has": [
    OK,
    "rename toString to copy in Reply",
    {
      "r.ts": "export class Reply { «toString→copy»() { return new Reply(); } }",
      "a.ts": "export const f = (res) => res.«toString→copy»();",
      "b.ts": "export const g = (res) => res.toString();",
    },
  ],
  "a barrel that still names it": [
    STALE,
    "rename parse to read",
    {
      "u/parse.ts": "export const «parse→read» = (s: string) => JSON.parse(s);",
      "u/index.ts": "export { parse } from './parse';",
    },
  ],
  "an import through a star barrel": [
    STALE,
    "rename parse to read",
    {
      "u/parse.ts": "export const «parse→read» = (s: string) => JSON.parse(s);",
      "u/index.ts": "export * from './parse.js';",
      "m.ts": "import { parse } from './u';",
    },
  ],
  "an import through a path alias": [
    STALE,
    "rename parse to read",
    {
      "src/u/p.ts": "export const «parse→read» = (s: string) => JSON.parse(s);",
      "src/m.ts": "import { parse } from '@/u/p';",
    },
  ],
  "an import from a sibling package": [
    STALE,
    "rename parse to read",
    {
      "p/a/package.json": '{"name": "@x/a"}',
      "p/a/src/index.ts": "export const «parse→read» = (s: string) => JSON.parse(s);",
      "p/b/m.ts": "import { parse } from '@x/a';",
    },
  ],
  "a namespace import": [
    STALE,
    "delete parse",
    {
      "p.ts": "export const x = 1;«\nexport function parse() { return 1; }→»",
      "m.ts": "import * as p from './p';\np.parse();",
    },
  ],
  "the old name exported as an alias": [
    OK,
    "rename parse to read",
    {
      "p.ts": "export function «parse→read»() { return 1; }«→\nexport { read as parse };»",
      "m.ts": "import { parse } from './p';\nparse();",
    },
  ],
  "a library's export of that name": [
    OK,
    "rename parse to read",
    { "url.ts": "export function «parse→read»() { return 1; }", "m.ts": "import { parse } from 'url';\nparse();" },
  ],
  "an injected service": [
    STALE,
    "rename find to get in Repo",
    {
      "r.ts": "export class Repo { «find→get»(id: string) { return db[id]; } }",
      "s.ts":
        "import { Repo } from './r';\nclass S { constructor(private readonly r: Repo) {} go() { return this.r.find('a'); } }",
    },
  ],
  "a namesake class in another module": [
    OK,
    "rename open to start in a.ts",
    {
      "a.ts": "export class Db { «open→start»() { dial(); } }",
      "b.ts": "export class Db { open() { dial(); } }",
      "m.ts": "import { Db } from './b';\nnew Db().open();",
    },
  ],
  "a returned promise": [
    STALE,
    "rename stop to end in Srv",
    "class Srv { «stop→end»() { halt(); } }\nasync function make(): Promise<Srv> { return new Srv(); }\nconst s = await make();\ns.stop();",
  ],
  "an array's elements": [
    STALE,
    "rename name to title in Book",
    "interface Book { «name→title»: string }\nfunction f(all: Book[]) { for (const b of all) log(b.name); }",
  ],
  "another interface's property": [
    OK,
    "rename name to title in Book",
    "interface Book { «name→title»: string }\ninterface User { name: string }\nconst f = (u: User, e: Error) => u.name + e.name;",
  ],
  "a destructured parameter": [
    STALE,
    "rename size to width in Opts",
    "interface Opts { «size→width»: number }\nfunction f({ size }: Opts) { return size; }",
  ],
  "a typed literal's key": [
    STALE,
    "rename size to width in Opts",
    "interface Opts { «size→width»: number }\nconst o: Opts = { size: 1 };",
  ],
  "an enum's member": [STALE, "rename Low to Min", "enum L { «Low→Min», High }\nconst x = L.Low;"],
  "an implementation left behind": [
    STALE,
    "rename save to store in Repo",
    "interface Repo { «save→store»(): void }\nclass Sql implements Repo { save() { run(); } }",
  ],
  "a type parameter of that name": [
    OK,
    "rename Item to Row",
    "type «Item→Row» = { id: number };\nfunction f<Item>(x: Item) { return x; }",
  ],
  "a namespace's function": [
    STALE,
    "rename trim to cut",
    "namespace S { export function «trim→cut»(s: string) { return s.slice(1); } }\nS.trim('a');",
  ],
  "an abstract method": [OK, "add run in A", "abstract class A { x = 1; «→abstract run(): void;» }"],
  "a parameter made optional": [OK, "change signature of f", "function f(a«→?»: string) { return a; }"],
  "a constructor's parameters": [OK, "change signature of A", "class A { constructor(a: string«→, b: number») {} }"],
  "a gap in the grammar": [
    OK,
    "add Box",
    "let x;\n«→export interface Box<in out T> { v: T }\nexport type * from './a';»",
  ],
  "a type in a generic argument": [STALE, "delete Row", "«interface Row { id: number }\n→»const all: Array<Row> = [];"],
  "an implements clause": [
    STALE,
    "rename Shape to Form",
    "interface «Shape→Form» { n: number }\nclass A implements Shape { n = 1; }",
  ],
  "a type-only import": [
    STALE,
    "rename Shape to Form",
    { "a.ts": "export interface «Shape→Form» { n: number }", "b.ts": "import type { Shape } from './a';" },
  ],
  "a deprecated type alias": [
    OK,
    "rename Shape to Form",
    "export interface «Shape→Form» { n: number }«→\n/** @deprecated */\nexport type Shape = Form;»",
  ],
  "an exported instance": [
    STALE,
    "rename get to find in Cache",
    {
      "a.ts": "class Cache { «get→find»() { return go(); } }\nexport const store = new Cache();",
      "b.ts": "import { store } from './a';\nstore.get();",
    },
  ],
  "an inherited interface": [
    STALE,
    "rename id to key in A",
    "interface A { «id→key»: number }\ninterface B extends A { n: 1 }\nconst f = (b: B) => b.id;",
  ],
  "call signatures with no semicolons": [
    OK,
    "rename Old to New",
    "interface H {\n  <A>(a: A): X<A>\n\n  // two\n  <\n    B\n  >(b: B): X<B>\n}\nexport type «Old→New» = { a: 1 }\n",
  ],
  "a union of types": [
    OK,
    "rename id to key in A",
    "interface A { «id→key»: number }\ninterface B { id: 1 }\nconst f = (b: B | C) => b.id;",
  ],
  visibility: [OK, "change signature of f", "class A { «→private »f() {} }"],
  "a variable's function type": [OK, "change signature of f", "const f: «A→B» = (x) => x;"],
  "separators in a type": ["not_done", "change signature of f", "function f(a: { x: 1«;→,» y: 2«;→» }) {}"],
  "a leading bar in a union": ["not_done", "modify T", "type T =« 1 | 2→\n  | 1\n  | 2»;"],
  "a callback's parameter": [
    STALE,
    "rename name to title in Book",
    "interface Book { «name→title»: string }\nconst f = (all: Book[]) => all.map((b) => b.name);",
  ],
  "a callback's second parameter": [
    OK,
    "rename name to title in Book",
    "interface Book { «name→title»: string }\nconst f = (all: Book[]) => all.map((b, other) => other.name);",
  ],
});
