import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".rb", {
  "a bare call in the class": [
    STALE,
    "rename total to sum",
    "class A\n  def «total→sum»\n    @a + @b\n  end\n  def f\n    total * 2\n  end\nend\n",
  ],
  "a local of that name": [
    OK,
    "rename total to sum",
    "class A\n  def «total→sum»\n    @a + @b\n  end\n  def f\n    total = 1\n    total * 2\n  end\nend\n",
  ],
  "a callback's symbol": [
    STALE,
    "rename check to verify",
    "class A\n  before_action :check\n  def «check→verify»\n    go\n  end\nend\n",
  ],
  "a mixin's method": [
    STALE,
    "rename log to note",
    {
      "m.rb": "module M\n  def «log→note»\n    go\n  end\nend\n",
      "a.rb": "class A\n  include M\n  def f\n    log\n  end\nend\n",
    },
  ],
  "a nested constant": [
    STALE,
    "rename Old to New",
    { "m.rb": "module M\n  class «Old→New»\n    X = 1\n  end\nend\n", "a.rb": "M::Old.new\n" },
  ],
  "another module's constant": [
    OK,
    "rename Error to Fault",
    "module M\n  class «Error→Fault» < StandardError\n  end\nend\nJSON::Error.new\n",
  ],
  "a constructed receiver": [
    STALE,
    "rename run to go in J",
    "class J\n  def «run→go»\n    work\n  end\nend\nx = J.new\nx.run\n",
  ],
  "an array's method": [
    OK,
    "rename size to count in J",
    "class J\n  def initialize\n    @a = []\n  end\n  def «size→count»\n    @a.size\n  end\nend\n",
  ],
  "an alias": [
    OK,
    "rename old to new_one",
    "class A\n  def «old→new_one»\n    work\n  end\n«→  alias old new_one\n»  def f\n    old\n  end\nend\n",
  ],
  alias_method: [
    OK,
    "rename old to new_one",
    "class A\n  def «old→new_one»\n    work\n  end\n«→  alias_method :old, :new_one\n»end\n",
  ],
  "an instance variable": [
    STALE,
    "rename @n to @count",
    "class A\n  def initialize\n    «@n→@count» = 0\n  end\n  def f\n    @n + 1\n  end\nend\n",
  ],
  "a class method": [
    OK,
    "add build in A",
    "class A\n«→  class << self\n    def build\n      new\n    end\n  end\n»end\n",
  ],
  "a setter": [OK, "add name= in A", "class A\n«→  def name=(v)\n    @n = v\n  end\n»end\n"],
  "a body that is a TODO": ["stub", "add f", "X = 1\n«→def f\n  # TODO\nend\n»"],
  "brackets around parameters": ["not_done", "change signature of f", "def f« a, b→(a, b)»\n  a\nend\n"],
  "a spare end": ["syntax_broken", "delete f", "class A\n«  def f\n    1\n→»  end\nend\n"],
  "a reader in place of a method": [
    OK,
    "modify name",
    "class A\n  «def name\n    @name\n  end→attr_reader :name»\nend\n",
  ],
  "a reader still called": [
    STALE,
    "rename name to title",
    "class A\n  attr_reader :«name→title»\n  def f\n    name.upcase\n  end\nend\n",
  ],
  "a class method's call": [
    STALE,
    "rename build to make",
    "class A\n  def self.«build→make»\n    new\n  end\nend\nA.build\n",
  ],
  "a constant in its class": [STALE, "rename MAX to TOP", "class A\n  «MAX→TOP» = 1\n  def f\n    MAX\n  end\nend\n"],
  "a top-level method": [STALE, "delete helper", { "a.rb": "X = 1\n«def helper\n  go\nend\n→»", "b.rb": "helper\n" }],
  "a block's parameter": [
    OK,
    "delete row",
    "class A\n«  def row\n    go\n  end\n→»  def f\n    all.each { |row| p row }\n  end\nend\n",
  ],
  "a default that became a keyword": [OK, "change signature of f", "def f(a« =→:» nil)\n  a\nend\n"],
  "a raise that says so": ["stub", "add f", "X = 1\n«→def f\n  raise NotImplementedError\nend\n»"],
  "an endless method": [OK, "add f", "X = 1\n«→def f(a) = a + 1\n»"],
  "a name bound by a pattern": [
    OK,
    "delete item",
    "class A\n«  def item\n    go\n  end\n→»  def f(v)\n    case v\n    in {item:} then item\n    end\n  end\nend\n",
  ],
});
