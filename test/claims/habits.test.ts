import { describe } from "vitest";
import { itJudges, OK, STALE } from "./edits.ts";

describe("Ruby", () =>
  itJudges(".rb", {
    "a member of a nested mixin": [
      OK,
      "delete Order#total",
      "class Order\n  module Sums\n«    def total\n      1\n    end\n→»  end\n  include Sums\nend\n",
    ],
    "a nested module that is not mixed in": [
      "wrong_place",
      "delete Order#total",
      "class Order\n  module Sums\n«    def total\n      1\n    end\n→»  end\nend\n",
    ],
    "a method that leaves a module further out for a mixin": [
      OK,
      "move find_by_key from models.rb to auth.rb",
      {
        "models.rb": "module Models\n  A = 1\n«  def find_by_key(k)\n    where(key: k).first\n  end\n→»end\n",
        "auth.rb": "«→module Auth\n  def find_by_key(k)\n    where(key: k).first\n  end\nend\n»",
        "lock.rb": "module Models\n  module Lock\n    def unlock\n      find_by_key(1)\n    end\n  end\nend\n",
      },
    ],
    "a method below a heredoc in a block, in a file long enough to be shortened": [
      OK,
      "add total to Order",
      `# ${"x".repeat(4200)}\nmodule Shop\n  class Order\n    def report\n      if failed\n        warn <<-TEXT\nIt failed.\n        TEXT\n      end\n    end\n«→    def total\n      sum(lines)\n    end\n»  end\nend\n`,
    ],
    "a setting that nothing declares": [
      "unverifiable",
      "rename assets to asset_dir",
      "set :«assets→asset_dir», 'a'\ndef root\n  settings.«assets→asset_dir»\nend\n",
    ],
    "an autoload left behind": [
      STALE,
      "delete RateLimit",
      {
        "lib/guard/rate_limit.rb": "«module Guard\n  class RateLimit\n  end\nend\n→»",
        "lib/guard.rb": "module Guard\n  autoload :RateLimit, 'guard/rate_limit'\nend\n",
      },
    ],
  }));

const inMacroNamespace = "GEO_BEGIN_NAMESPACE\nstruct «shape→figure» { int sides; };\nGEO_END_NAMESPACE\n";

describe("C++", () =>
  itJudges(".cpp", {
    "a parameter pack of that name": [
      OK,
      "rename items to item_list",
      "typedef box<int> «items→item_list»;\ntemplate <typename... T> void put(const T&... items) { take(items...); }\n",
    ],
    "a namespace that a macro opens": [
      STALE,
      "rename shape to figure",
      { "geo.h": inMacroNamespace, "a.cpp": "void f() { geo::shape s; }" },
    ],
    "another namespace than the macro's": [
      OK,
      "rename shape to figure",
      { "geo.h": inMacroNamespace, "a.cpp": "void f() { cv::shape s; }" },
    ],
    "the middle of a path": [
      STALE,
      "rename rank to depth",
      {
        "a.h": "namespace meta { template <class T> struct «rank→depth» { enum { value = 1 }; }; }",
        "a.cpp": "int n = meta::rank<int>::value;",
      },
    ],
    "the middle of a library's path": [
      OK,
      "rename rank to depth",
      "template <class T> struct «rank→depth» { enum { value = 1 }; };\nint n = std::rank<int>::value;",
    ],
  }));

describe("Rust", () =>
  itJudges(".rs", {
    "an import from the root, in the 2015 edition": [
      STALE,
      "rename Fault to Failure",
      { "src/lib.rs": "mod a;\npub struct «Fault→Failure» { code: u8 }", "src/a.rs": "use ::{Fault, run};" },
    ],
    "a method renamed with the function that it wraps": [
      STALE,
      "rename drain_into to drain_to",
      {
        "src/lib.rs": "trait Source { fn «drain_into→drain_to»(self) { sink::«drain_into→drain_to»(self) } }",
        "src/sink.rs": "pub fn «drain_into→drain_to»<S>(source: S) { source.run() }",
        "src/a.rs": "fn f() { (0..9).source().drain_into(); }",
      },
    ],
    "a move into a child module that is handed on": [
      OK,
      "move Text from src/iter/mod.rs to src/iter/text.rs",
      {
        "src/iter/mod.rs":
          "use self::inner::*;\n«pub trait Text { fn chars(&self); }→pub use self::text::Text;\npub mod text;»\nmod inner;",
        "src/iter/inner.rs": "use super::*;",
        "src/iter/text.rs": "use super::*;\n«→pub trait Text { fn chars(&self); }»",
        "src/prelude.rs": "pub use iter::Text;",
      },
    ],
  }));

describe("JavaScript", () =>
  itJudges(".js", {
    "typings left behind": [
      STALE,
      "rename loadAll to loadEvery",
      {
        "src/io/load.js": "export function «loadAll→loadEvery»(a) { return a.map(read); }",
        "src/index.d.ts": "export function loadAll(a: string[]): string[];",
      },
    ],
  }));
