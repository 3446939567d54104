import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".kt", {
  "an extension that becomes a member": [
    OK,
    "move twice to A",
    "class A(val n: Int) {\n«→  fun twice() = n * 2\n»}\n«fun A.twice() = n * 2→»",
  ],
  "an imported function": [
    STALE,
    "rename slug to key",
    {
      "a/U.kt": "package a\nfun «slug→key»(s: String) = s.trim()\n",
      "b/M.kt": 'package b\nimport a.slug\nval x = slug("a")\n',
    },
  ],
  "a function of another package": [
    OK,
    "rename slug to key in a/U.kt",
    {
      "a/U.kt": "package a\nfun «slug→key»(s: String) = s.trim()\n",
      "b/M.kt": 'package b\nfun slug(s: String) = s\nval x = slug("a")\n',
    },
  ],
  "an extension function": [
    STALE,
    "rename shout to yell",
    "fun String.«shout→yell»() = uppercase()\nfun f(s: String) = s.shout()\n",
  ],
  "an extension on a literal": [
    STALE,
    "rename shout to yell",
    'fun String.«shout→yell»() = uppercase()\nval x = "a".shout()\n',
  ],
  "a constructor's property": [
    STALE,
    "rename name to title in B",
    "data class B(val «name→title»: String)\nfun f(b: B?) = b?.name\n",
  ],
  "a named argument": [
    STALE,
    "rename name to title in B",
    'data class B(val «name→title»: String)\nval b = B(name = "a")\n',
  ],
  "a string template": [STALE, "rename MAX to TOP", 'const val «MAX→TOP» = 1\nval s = "at $MAX now"\n'],
  "a companion's function": [
    STALE,
    "rename of to from in A",
    "class A {\n  companion object {\n    fun «of→from»() = A()\n  }\n}\nval a = A.of()\n",
  ],
  "a list's method": [
    OK,
    "rename add to put in Bag",
    "class Bag {\n  private val all = mutableListOf<Int>()\n  fun «add→put»(n: Int) { all.add(n) }\n}\n",
  ],
  "an override": [
    STALE,
    "rename run to go in Task",
    "interface Task {\n  fun «run→go»()\n}\nclass A : Task {\n  override fun run() { p() }\n}\n",
  ],
  "a caller in Java": [
    STALE,
    "rename size to count in B",
    { "B.kt": "class B {\n  fun «size→count»() = n\n}\n", "M.java": "class M { int f(B b) { return b.size(); } }" },
  ],
  "an enum's entry": [STALE, "delete B in E", "enum class E { A«, B→» }\nval x = E.B\n"],
  "a member on the class's own line": [OK, "add g in A", "class A { fun f() = 1«→; fun g() = 2» }\n"],
  "an object and an alias": [OK, "add Id", "object O\n«→typealias Id = Int\n»"],
  "TODO()": ["stub", "add f", 'val x = 1\n«→fun f(): Int = TODO("later")\n»'],
  "TODO() in a block": ["stub", "add f", "val x = 1\n«→fun f() {\n  TODO()\n}\n»"],
  "becoming suspend": [OK, "change signature of f", "«→suspend »fun f() = 1\n"],
  "an expression body is no signature": ["not_done", "change signature of f", "fun f(): Int «{ return 1 }→= 2»\n"],
  "a lost brace": ["syntax_broken", "add g", "class A {\n«→  fun g() {\n    p()\n»}\n"],
  "a lambda's parameter": [
    OK,
    "rename item to first",
    "fun «item→first»() = all[0]\nval x = all.map { item -> item.id }\n",
  ],
  "a function reference": [
    STALE,
    "rename slug to key",
    "fun «slug→key»(s: String) = s.trim()\nval x = all.map(::slug)\n",
  ],
  "an object's function": [STALE, "delete reset", "object O {\n«  fun reset() { go() }\n→»}\nfun f() { O.reset() }\n"],
  "a sealed subclass": [
    STALE,
    "rename Done to Ready",
    "sealed class S {\n  class «Done→Ready»(val n: Int) : S()\n}\nfun f(s: S) = s is S.Done\n",
  ],
  "a constructed value": [
    STALE,
    "rename run to go in Job",
    "class Job {\n  fun «run→go»() { w() }\n}\nfun f() {\n  val j = Job()\n  j.run()\n}\n",
  ],
  "a default value": [OK, "change signature of f", "fun f(a: Int«→ = 1») = a\n"],
  "an interface's function": [OK, "add g in I", "interface I {\n  fun f()\n«→  fun g(): Int\n»}\n"],
  "a class whose modifiers are private": [
    OK,
    "move P from a.kt to b.kt",
    { "a.kt": "«class P(private val n: Int)\n→»val p = P(1)\n", "b.kt": "«→class P(private val n: Int)\n»" },
  ],
  "an implicit parameter": [
    STALE,
    "rename run to go in Job",
    "class Job {\n  fun «run→go»() { w() }\n}\nfun f(j: Job?) = j?.let { it.run() }\n",
  ],
});
