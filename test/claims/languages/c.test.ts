import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".c", {
  "a prototype left in the header": [
    STALE,
    "rename sum to total",
    { "a.h": "int sum(int a);\n", "a.c": "int «sum→total»(int a) { return a + k; }\n" },
  ],
  "a definition left behind": [
    STALE,
    "rename sum to total",
    { "a.h": "int «sum→total»(int a);\n", "a.c": "int sum(int a) { return a + k; }\n" },
  ],
  "another file's static": [
    OK,
    "rename init to setup in a.c",
    {
      "a.c": "static void «init→setup»(void) { go(); }\n",
      "b.c": "static void init(void);\nstatic void init(void) { no(); }\nvoid f(void) { init(); }\n",
    },
  ],
  "a use in a macro": [
    STALE,
    "rename sum to total",
    "int «sum→total»(int a) { return a + k; }\n#define TWICE(x) (2 * sum(x))\n",
  ],
  "a macro's parameter": [
    OK,
    "rename sum to total",
    "int «sum→total»(int a) { return a + k; }\n#define TWICE(sum) (2 * sum)\n",
  ],
  "a macro in a condition": [STALE, "rename DEBUG to TRACE", "#define «DEBUG→TRACE» 1\n#if DEBUG\nint x;\n#endif\n"],
  "a field through a typedef": [
    STALE,
    "rename len to size",
    "typedef struct buf_s { int «len→size»; } buf_t;\nint f(buf_t *b) { return b->len; }\n",
  ],
  "another struct's field": [
    OK,
    "rename len to size in a",
    "struct a { int «len→size»; };\nstruct b { int len; };\nint f(struct b *p) { return p->len; }\n",
  ],
  "a field by its typedef's name": [OK, "add cap in buf_t", "typedef struct { int len; «→int cap;» } buf_t;\n"],
  "an enum's constant": [STALE, "rename RED to ROSE", "enum color { «RED→ROSE», BLUE };\nint x = RED;\n"],
  "a struct's tag": [STALE, "rename node to item", "struct «node→item» { int v; };\nstruct node *head;\n"],
  "a function pointer field": [
    OK,
    "rename read to pull",
    "static int «read→pull»(void) { return k; }\nint f(struct ops *o) { return o->read(); }\n",
  ],
  "code under #if 0": ["not_done", "add f", "int x;\n«→#if 0\nint f(void) { return 1; }\n#endif\n»"],
  "an export macro": [OK, "change signature of f", "API_EXPORT int f(int a«→, int b»);\n"],
  "a prototype for an old function": ["already_so", "add f", "«→int f(void);\n»int f(void) { return 1; }\n"],
  "braces split by a conditional": [
    OK,
    "add f",
    "int x;\n«→void f(void) {\n#ifdef A\n  if (a) {\n#else\n  if (b) {\n#endif\n    go();\n  }\n}\n»",
  ],
  "a definition that leaves its prototype": [
    OK,
    "move f from a.c to b.c",
    {
      "a.h": "int f(void);\n",
      "a.c": "int x;\n«int f(void) { return k; }\n→»",
      "b.c": "«→int f(void) { return k; }\n»",
    },
  ],
  "a prototype changed with its definition": [
    OK,
    "change signature of f",
    { "a.h": "int f(int a«→, int b»);\n", "a.c": "int f(int a«→, int b») { return a; }\n" },
  ],
  "an extern left behind": [
    STALE,
    "rename count to total",
    { "a.c": "int «count→total» = 0;\n", "b.c": "extern int count;\nint f(void) { return count; }\n" },
  ],
  "a typedef": [STALE, "rename id_type to key_type", "typedef int «id_type→key_type»;\nid_type next(void);\n"],
  "a designated initializer": [
    STALE,
    "rename len to size",
    "struct b { int «len→size»; };\nstruct b x = { .len = 1 };\n",
  ],
  "a void cast and a TODO": ["stub", "add f", "int x;\n«→int f(int a) {\n  (void)a; /* TODO */\n  return 0;\n}\n»"],
  "a tag beside a variable of its name": [
    STALE,
    "rename point to vec",
    "struct «point→vec» { int x; };\nint f(int point) { return sizeof(struct point); }\n",
  ],
});
