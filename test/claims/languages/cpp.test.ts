import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".cpp", {
  "a new body that calls a library's namesake": [
    OK,
    "rename size to count",
    "struct A { int «size→count»() const { return «n→static_cast<int>(items.size())»; } };\nint f(A a) { return a.«size→count»(); }",
  ],
  "a definition left out of line": [
    STALE,
    "rename push to add in Q",
    { "q.h": "class Q { void «push→add»(int v); };\n", "q.cpp": "void Q::push(int v) { n = v; }\n" },
  ],
  "a bare call out of line": [
    STALE,
    "delete grow in Q",
    { "q.h": "class Q { «void grow() { n++; } →»void f(); };\n", "q.cpp": "void Q::f() { grow(); }\n" },
  ],
  "a smart pointer": [
    STALE,
    "rename run to go in J",
    "struct J { void «run→go»() { w(); } };\nvoid f(std::unique_ptr<J> j) { j->run(); }\n",
  ],
  "a vector's method": [
    OK,
    "rename size to count in J",
    "struct J { std::vector<int> v; int «size→count»() { return v.size(); } };\n",
  ],
  "a qualified call": [
    STALE,
    "rename clamp to fit",
    { "a.h": "namespace u { inline int «clamp→fit»(int a) { return a + k; } }\n", "b.cpp": "int x = u::clamp(1);\n" },
  ],
  "the standard library's": [
    OK,
    "rename clamp to fit",
    "namespace u { int «clamp→fit»(int a) { return std::clamp(a, 0, 1); } }\n",
  ],
  "a scoped enum": [STALE, "rename A to Z", "enum class E { «A→Z», B };\nauto x = E::A;\n"],
  "a member initializer": [STALE, "rename n_ to count_", "class A { int «n_→count_»; A() : n_(0) {} };\n"],
  "a class with its constructors": [
    OK,
    "rename A to B",
    "class «A→B» { «A→B»(); ~«A→B»(); int n; };\n«A::A→B::B»() {}\n",
  ],
  "one overload deleted": [
    OK,
    "delete f",
    {
      "a.h": "int f(int a);\n«int f(int a, int b);\n→»",
      "a.cpp": "int f(int a) { return a; }\n«int f(int a, int b) { return b; }\n→»int x = f(1);\n",
    },
  ],
  "a class behind an export macro": [OK, "add f in A", "class API_EXPORT A { public: «→int f() { return 1; }» };\n"],
  "an operator": [OK, "add operator== in A", "struct A { «→bool operator==(A o) const { return true; }» };\n"],
  "becoming const": [OK, "change signature of f", "struct A { int f() «→const »{ return 1; } };\n"],
  "a template's parameters": [OK, "change signature of f", "template <typename T«→, typename U»> void f(T a) {}\n"],
  "a body moved out of the header": [
    OK,
    "move f from a.h to a.cpp",
    { "a.h": "struct A { int f()« { return n + 1; }→;» };\n", "a.cpp": "«→int A::f() { return n + 1; }\n»" },
  ],
  "an override left behind": [
    STALE,
    "rename area to size in S",
    "struct S { virtual int «area→size»() const = 0; };\nstruct Q : public S { int area() const override { return 4; } };\n",
  ],
  "a pure virtual": [OK, "add f in S", "struct S { «→virtual int f() = 0;» };\n"],
  "a using directive": [
    STALE,
    "rename fit to clip",
    {
      "a.h": "namespace u { inline int «fit→clip»(int a) { return a + k; } }\n",
      "b.cpp": "using namespace u;\nint x = fit(1);\n",
    },
  ],
  "another namespace's function": [
    OK,
    "rename fit to clip in u",
    "namespace u { int «fit→clip»(int a) { return a + k; } }\nnamespace v { int fit(int a); int x = fit(1); }\n",
  ],
  "a destructor under the old name": [STALE, "rename A to B", "class «A→B» { ~A(); int n; };\n"],
  "a local object": [
    STALE,
    "rename run to go in J",
    "struct J { void «run→go»() { w(); } };\nvoid f() { J j; j.run(); }\n",
  ],
  "a nested namespace as scope": [OK, "add f in a::b", "namespace a::b { «→int f() { return 1; }» }\n"],
  "a logic error that says so": [
    "stub",
    "add f",
    'int x;\n«→int f() { throw std::logic_error("not implemented"); }\n»',
  ],
  "a destructor": [OK, "add ~A", "struct A { «→virtual ~A() = default;» };\n"],
  "a lambda's capture": [OK, "delete item", "«int item() { return 1; }\n→»auto l = [item = 2]() { return item; };\n"],
});
