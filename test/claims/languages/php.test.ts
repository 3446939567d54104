import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".php", {
  "an imported class": [
    STALE,
    "rename Cart to Bag",
    {
      "a.php": "<?php\nnamespace App\\Shop;\nclass «Cart→Bag» { public $n; }",
      "b.php": "<?php\nnamespace Web;\nuse App\\Shop\\{Cart, X};",
    },
  ],
  "a full name": [
    STALE,
    "rename Cart to Bag",
    {
      "a.php": "<?php\nnamespace App\\Shop;\nclass «Cart→Bag» { public $n; }",
      "b.php": "<?php\nnew \\App\\Shop\\Cart();",
    },
  ],
  "a vendor's namesake": [
    OK,
    "rename Request to Call",
    {
      "a.php": "<?php\nnamespace App;\nclass «Request→Call» { public $n; }",
      "b.php": "<?php\nnamespace App;\nuse Psr\\Request;\nfunction f(Request $r) {}",
    },
  ],
  "a property through this": [
    STALE,
    "rename $items to $rows",
    "<?php\nclass A { private $«items→rows» = []; function f() { return $this->items; } }",
  ],
  "a property that shares a method's name": [
    OK,
    "rename name to getName in A",
    "<?php\nclass A { private $name; function «name→getName»() { return $this->name; } }",
  ],
  "a promoted property's method": [
    STALE,
    "rename find to get in R",
    "<?php\nclass R { function «find→get»() { return q(); } }\nclass S { function __construct(private R $r) {} function f() { $this->r->find(); } }",
  ],
  "a static call": [
    STALE,
    "delete make",
    "<?php\nclass A { «static function make() { return 1; } →»function f() { return static::make(); } }",
  ],
  "a class constant": [STALE, "rename MAX to TOP", "<?php\nclass A { const «MAX→TOP» = 1; }\necho A::MAX;"],
  "a trait's method": [
    STALE,
    "rename log to note",
    "<?php\ntrait T { function «log→note»() { w(); } }\nclass A { use T; function f() { $this->log(); } }",
  ],
  "a variable that shares a function's name": [
    OK,
    "delete total",
    "<?php\n«function total() { return 1; }\n→»function f($total) { return $total(); }",
  ],
  "a global function": [
    STALE,
    "delete total",
    { "a.php": "<?php\n«function total() { return 1; }→»", "b.php": "<?php\nnamespace X;\necho total();" },
  ],
  define: [OK, "add DEBUG", "<?php\n«→define('DEBUG', true);»"],
  "an exception that says so": [
    "stub",
    "add f",
    "<?php\n«→function f() { throw new \\RuntimeException('Not implemented'); }»",
  ],
  "a nullable return": [OK, "change signature of f", "<?php\nfunction f(): «→?»int { return 1; }"],
  "a class in the same namespace": [
    STALE,
    "rename Cart to Bag",
    {
      "a.php": "<?php\nnamespace S;\nclass «Cart→Bag» { public $n; }",
      "b.php": "<?php\nnamespace S;\nclass M extends Cart {}",
    },
  ],
  "a function that shares a method's name": [
    OK,
    "rename count to size in A",
    "<?php\nclass A { function «count→size»() { return count($this->all); } }",
  ],
  "a call through parent": [
    STALE,
    "rename boot to start in A",
    "<?php\nclass A { function «boot→start»() { go(); } }\nclass B extends A { function f() { parent::boot(); } }",
  ],
  "an unrelated class that lacks it": [
    OK,
    "delete setContainer in A",
    "<?php\nclass A { «function setContainer() { w(); }→» }\nclass R {}\n$r = new R();\nif (method_exists($r, 'setContainer')) $r->setContainer();",
  ],
  "a new object": [
    STALE,
    "rename run to go in J",
    "<?php\nclass J { function «run→go»() { w(); } }\n$j = new J();\n$j->run();",
  ],
  "an enum's case": [STALE, "rename A to Z", "<?php\nenum E { case «A→Z»; }\n$x = E::A;"],
  "a magic fallback": [
    OK,
    "delete getName in A",
    "<?php\nclass A { «function getName() { return $this->n; }→function __call($m, $a) { return $this->n; }» function f() { return $this->getName(); } }",
  ],
});
