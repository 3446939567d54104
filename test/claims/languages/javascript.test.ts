import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".js", {
  "a method mixed into a prototype": [
    OK,
    "rename hide to conceal in View",
    "function View() {}\nObject.assign(View.prototype, Events, { «hide→conceal»() { return this.el.off; } });",
  ],
  "a mixed-in method that its neighbour still calls": [
    STALE,
    "rename hide to conceal in View",
    "function View() {}\n_.extend(View.prototype, { «hide→conceal»() { return this.el.off; }, close() { this.hide(); } });",
  ],
  "a class that is still mixed into under its old name": [
    STALE,
    "rename View to Panel",
    "function «View→Panel»(el) { this.el = el; }\nObject.assign(View.prototype, { hide() { return this.el.off; } });",
  ],
  "a destructured require": [
    STALE,
    "rename pad to fill",
    {
      "t.js": "exports.«pad→fill» = function (s) { return s.padStart(2); };",
      "u.js": "const { pad } = require('./t');",
    },
  ],
  "a member of a required module": [
    STALE,
    "rename pad to fill",
    {
      "t.js": "function «pad→fill»(s) { return s.padStart(2); }\nmodule.exports = { «pad→fill» };",
      "u.js": "const t = require('./t');\nt.pad(1);",
    },
  ],
  "a member straight off require": [
    STALE,
    "rename pad to fill",
    { "t.js": "module.exports = { «pad→fill»(s) { return s.padStart(2); } };", "u.js": "require('./t').pad(1);" },
  ],
  "the old name kept as an export": [
    OK,
    "rename pad to fill",
    {
      "t.js": "function «pad→fill»(s) { return s.padStart(2); }\nmodule.exports = { pad«→: fill» };",
      "u.js": "const { pad } = require('./t');\npad(1);",
    },
  ],
  "an export of the old binding": [
    STALE,
    "rename pad to fill",
    "function «pad→fill»(s) { return s.padStart(2); }\nexports.pad = pad;",
  ],
  "a prototype's method": [
    STALE,
    "rename send to emit in Res",
    "function Res() {}\nRes.prototype.«send→emit» = function (b) { write(b); };\nRes.prototype.json = function () { this.send(1); };",
  ],
  "a method on a plain object": [
    OK,
    "add json in res",
    "var res = {};\n«→res.json = function json(b) { return this.send(b); };»",
  ],
  "an object's method through this": [
    STALE,
    "rename a to b",
    "export const api = { «a→b»() { return fetch(url); }, c() { return this.a(); } };",
  ],
  "a default-exported object": [
    STALE,
    "rename get to find",
    { "t.js": "export default { «get→find»(k) { return all[k]; } };", "u.js": "import t from './t.js';\nt.get(1);" },
  ],
  "a class from extend": [
    STALE,
    "delete invoke in Group",
    "class Layer {}\nexport const Group = Layer.extend({ «invoke() { run(); }, →»go() { this.invoke(); } });",
  ],
  "a required class": [
    STALE,
    "rename run to go in Job",
    {
      "job.js": "class Job { «run→go»() { work(); } }\nmodule.exports = Job;",
      "u.js": "const Task = require('./job');\nnew Task().run();",
    },
  ],
  "a hoisted var": [OK, "delete n", "«function n() { return 1; }\n→»function f(x) { if (x) { var n = 2; } return n; }"],
  "a script's global": [
    STALE,
    "rename boot to start",
    { "a.js": "function «boot→start»() { draw(); }", "b.js": "boot();" },
  ],
  "a module's private function": [
    OK,
    "rename boot to start",
    { "a.js": "function «boot→start»() { draw(); }\nexport {};", "b.js": "import { boot } from 'lib';\nboot();" },
  ],
  "a private method": [
    STALE,
    "rename #tick to #step",
    "class A { «#tick→#step»() { work(); } go() { this.#tick(); } }",
  ],
  "a private field without its sigil": [OK, "add count in A", "class A { «→#count = 0; »go() {} }"],
  "a template literal": [STALE, "rename NAME to TITLE", "const «NAME→TITLE» = 'x';\nlog(`a ${NAME}`);"],
  "a polyfill for a global": [
    OK,
    "delete structuredClone",
    "«function structuredClone(x) { return copy(x); }\n→»structuredClone(1);",
  ],
  "an array's method": [
    OK,
    "rename push to add in Stack",
    "class Stack { items = []; «push→add»(x) { this.items.push(x); } }",
  ],
  "a library's object": [
    OK,
    "rename readConfig to load in A",
    "import lib from 'lib';\nclass A { «readConfig→load»() { return 1; } }\nlib.create().readConfig();",
  ],
  "a receiver named after the class": [
    STALE,
    "rename addItem to put in Cart",
    {
      "c.js": "export class Cart { «addItem→put»(x) { keep(x); } }\nclass Menu { addItem() {} }",
      "u.js": "export const f = (cart) => cart.addItem(1);",
    },
  ],
  "a function inside a wrapper": [OK, "add helper", "(function () { «→function helper() { return 1; }» })();"],
  "a function turned into an arrow": [
    "not_done",
    "change signature of f",
    "«function f(a, b) { return a; }→const f = (a, b) => a;»",
  ],
  "a body that logs TODO": ["stub", "add f", "let x;\n«→function f() { console.log('TODO'); }»"],
  "a function about to-dos": [OK, "add f", "let x;\n«→function f(todo) { console.log(todo.title); }»"],
  "a regular expression with a bracket": [OK, "add f", "let x;\n«→function f(s) { return /[(]\\(/.test(s); }»"],
  "semicolons and quotes": ["not_done", "modify f", "function f() { return g(«'a')→\"a\",);» }"],
  "an unclosed string": ["syntax_broken", "add f", 'let x;\n«→function f() {\n  return "a;\n}»'],
  "a property defined by a call": [
    OK,
    "add host in req",
    "var req = {};\n«→defineGetter(req, 'host', function host() { return this.h; });»",
  ],
  "a property defined on a prototype": [
    STALE,
    "rename size to count in A",
    "function A() {}\nObject.defineProperty(A.prototype, '«size→count»', { get() { return n; } });\nnew A().size;",
  ],
  "an option that nothing declares": [
    "unverifiable",
    "rename html to markup",
    "function f(options) { return options.«html→markup»; }",
  ],
  "an export list": [STALE, "rename a to b", "function «a→b»() { return go(); }\nexport { a };"],
  "a default export of the old name": [STALE, "rename a to b", "function «a→b»() { return go(); }\nexport default a;"],
  "a dynamic import": [
    STALE,
    "rename a to b",
    { "t.js": "export function «a→b»() { return go(); }", "u.js": "const { a } = await import('./t.js');" },
  ],
  "a static method": [
    STALE,
    "rename of to from in A",
    "class A { static «of→from»(x) { return new A(x); } }\nA.of(1);",
  ],
  "a getter": [
    STALE,
    "rename size to count",
    "class A { get «size→count»() { return this.n; } f() { return this.size; } }",
  ],
  "a bound method": [
    STALE,
    "rename tick to step",
    "class A { constructor() { this.tick = this.tick.bind(this); } «tick→step»() { go(); } }",
  ],
  "a shorthand whose key stays": [
    OK,
    "rename a to b",
    "function «a→b»() { return go(); }\nexport const all = { a«→: b» };\nall.a();",
  ],
  "a catch parameter and a label": [
    OK,
    "delete err",
    "«const err = 1;\n→»err: for (;;) { try {} catch (err) { log(err); break err; } }",
  ],
  "a block's own constant": [STALE, "delete n", "«const n = 1;\n→»{ const n = 2; }\nlog(n);"],
  "a move with the import repointed": [
    OK,
    "move f from a.js to b.js",
    {
      "a.js": "export const x = 1;«\nexport function f() { return go(); }→»",
      "b.js": "«→export function f() { return go(); }»",
      "c.js": "import { f } from './«a→b».js';",
    },
  ],
  "a move with the import left": [
    STALE,
    "move f from a.js to b.js",
    {
      "a.js": "«export function f() { return go(); }→»",
      "b.js": "«→export function f() { return go(); }»",
      "c.js": "import { f } from './a.js';",
    },
  ],
  "a move with a re-export": [
    OK,
    "move f from a.js to b.js",
    {
      "a.js": "«export function f() { return go(); }→export * from './b.js';»",
      "b.js": "«→export function f() { return go(); }»",
      "c.js": "import { f } from './a.js';",
    },
  ],
  "an arrow with a TODO": ["stub", "add f", "let x;\n«→const f = () => { /* TODO */ };»"],
  "a no-op by design": [OK, "add noop", "let x;\n«→const noop = () => {};»"],
  "its own module's export": [STALE, "rename a to b", "exports.«a→b» = () => go();\nexports.c = () => exports.a();"],
});
