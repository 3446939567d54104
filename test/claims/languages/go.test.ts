import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".go", {
  "another package's call": [
    STALE,
    "rename Parse to Read",
    {
      "go.mod": "module x.io/m",
      "d/d.go": "package d\nfunc «Parse→Read»() int { return 1 }",
      "m.go": 'package m\nimport q "x.io/m/d"\nvar x = q.Parse()',
    },
  ],
  "a library package of the same name": [
    OK,
    "rename New to Make",
    {
      "go.mod": "module x.io/m",
      "errors/e.go": "package errors\nfunc «New→Make»() int { return 1 }",
      "m.go": 'package m\nimport "errors"\nvar x = errors.New("a")',
    },
  ],
  "a receiver from a constructor": [
    STALE,
    "rename Get to Find in Store",
    {
      "s.go":
        "package p\ntype Store struct{}\nfunc Open() (*Store, error) { return nil, nil }\nfunc (s *Store) «Get→Find»() int { return 1 }",
      "u.go": "package p\nfunc f() { db, _ := Open(); db.Get() }",
    },
  ],
  "a promoted method": [
    STALE,
    "rename Close to Stop in Base",
    "package p\ntype Base struct{}\nfunc (b Base) «Close→Stop»() { halt() }\ntype Kid struct{ *Base }\nfunc f(k Kid) { k.Close() }",
  ],
  "a library type's method": [
    OK,
    "rename Close to Stop in Conn",
    'package p\nimport "os"\ntype Conn struct{ f *os.File }\nfunc (c *Conn) «Close→Stop»() { c.f.Close() }',
  ],
  "a field in a literal": [
    STALE,
    "rename Addr to Host in Conf",
    'package p\ntype Conf struct{ «Addr→Host» string }\nvar all = []Conf{{Addr: "a"}}',
  ],
  "a library's field in a literal": [
    OK,
    "rename Addr to Host in Conf",
    'package p\nimport "net/http"\ntype Conf struct{ «Addr→Host» string }\nvar s = http.Server{Addr: "a"}',
  ],
  "a constant as a map's key": [
    STALE,
    "rename Red to Rose",
    "package p\nconst «Red→Rose» = 1\nvar m = map[int]int{Red: 1}",
  ],
  "an interface's caller": [
    STALE,
    "rename Put to Set in KV",
    'package p\ntype KV interface{ «Put→Set»(k string) }\nfunc f(all []KV) { for _, s := range all { s.Put("a") } }',
  ],
  "a shadowing variable": [
    OK,
    "rename size to sizeOf",
    "package p\nfunc «size→sizeOf»() int { return 1 }\nfunc f() int { size := 2; return size }",
  ],
  "a variable that is made from it": [
    STALE,
    "rename size to sizeOf",
    "package p\nfunc «size→sizeOf»() int { return 1 }\nfunc f() int { size := size(); return size }",
  ],
  "a helper that became a builtin": [
    OK,
    "delete min",
    "package p\n«func min(a, b int) int { return a }\n→»var x = min(1, 2)",
  ],
  "a move to another package": [
    STALE,
    "move Sum from a/a.go to b/b.go",
    {
      "a/a.go": "package a\n«func Sum() int { return n + 1 }\n→»var x = Sum()",
      "b/b.go": "«→package b\nfunc Sum() int { return n + 1 }»",
    },
  ],
  "a pointer receiver": [OK, "change signature of F", "package p\nfunc (s «→*»S) F() {}"],
  "a panic that says so": ["stub", "add F", 'package p\n«→func F() int {\n\tpanic("not implemented")\n}»'],
  "an error that says so": [
    "stub",
    "add F",
    'package p\n«→func F() (*T, error) {\n\treturn nil, errors.New("not implemented")\n}»',
  ],
  "a method of a type": [OK, "modify S", "package p\ntype S struct{}\nfunc (s S) F() int { return «1→2» }"],
  "a method value": [
    STALE,
    "rename handle to serve",
    "package p\ntype S struct{}\nfunc (s *S) «handle→serve»() { w() }\nfunc (s *S) f() { use(s.handle) }",
  ],
  "a field named as its type": [
    OK,
    "rename Config to Settings",
    "package p\ntype «Config→Settings» struct{ n int }\ntype A struct{ Config «Config→Settings» }\nfunc f(a A) { use(a.Config) }",
  ],
  "an external test package": [
    STALE,
    "rename Sum to Total",
    {
      "m/a.go": "package m\nfunc «Sum→Total»() int { return n }",
      "m/a_test.go": 'package m_test\nimport "x.io/r/m"\nvar x = m.Sum()',
    },
  ],
  "another type's method": [
    OK,
    "rename Put to Set in Mem",
    "package p\ntype Mem struct{}\nfunc (m Mem) «Put→Set»() { w() }\ntype Disk struct{}\nfunc (d Disk) Put() { x() }\nfunc f(d Disk) { d.Put() }",
  ],
  "a receiver left on the old type": [
    STALE,
    "rename Srv to Server",
    "package p\ntype «Srv→Server» struct{ n int }\nfunc (s *Srv) F() {}",
  ],
  "a constant in a group": [OK, "add B", "package p\nconst (\n\tA = iota\n«→\tB\n»)"],
  "a function that became a method": [
    OK,
    "move norm to V",
    "package p\ntype V struct{}\nfunc «norm(v V)→(v V) norm()» int { return v.x * v.x }",
  ],
  "a type alias for the old name": [
    OK,
    "rename Srv to Server",
    "package p\ntype «Srv→Server» struct{ n int }\n«→type Srv = Server\n»var s Srv",
  ],
  "another build's twin": [
    STALE,
    "rename open to dial",
    {
      "a_linux.go": "package a\nfunc «open→dial»() int { return sys(1) }",
      "a_windows.go": "package a\nfunc open() int { return win(2) }",
    },
  ],
});
