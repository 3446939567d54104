import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".py", {
  "a name left in __all__": [
    STALE,
    "rename retry to again",
    '__all__ = ["retry"]\ndef «retry→again»(f):\n    return f()\n',
  ],
  "a name in another list": [OK, "rename retry to again", 'STEPS = ["retry"]\ndef «retry→again»(f):\n    return f()\n'],
  "a move to a file that has other code of that name": [
    "not_done",
    "move parse from a.py to b.py",
    { "a.py": 'X = 1\n«def parse(s):\n    return s.split(",")→»', "b.py": "def parse(t):\n    return int(t)" },
  ],
  "a call through an aliased module": [
    STALE,
    "rename load to read",
    { "pkg/io.py": "def «load→read»(p):\n    return open(p)\n", "main.py": "import pkg.io as files\nfiles.load(1)\n" },
  ],
  "a call through a dotted module": [
    STALE,
    "delete load",
    { "pkg/io.py": "X = 1\n«def load(p):\n    return open(p)\n→»", "main.py": "import pkg.io\npkg.io.load(1)\n" },
  ],
  "an import through the package": [
    STALE,
    "rename load to read",
    {
      "pkg/io.py": "def «load→read»(p):\n    return open(p)\n",
      "pkg/__init__.py": "from .io import «load→read»\n",
      "main.py": "from pkg import load\n",
    },
  ],
  "a star import": [
    STALE,
    "rename load to read",
    { "io2.py": "def «load→read»(p):\n    return open(p)\n", "main.py": "from io2 import *\nload(1)\n" },
  ],
  "an import under another name": [
    STALE,
    "rename load to read",
    { "a/b.py": "def «load→read»(p):\n    return open(p)\n", "a/c/d.py": "from ..b import load as get\nget(1)\n" },
  ],
  "the new name imported under the old": [
    OK,
    "rename load to read",
    { "a.py": "def «load→read»(p):\n    return open(p)\n", "b.py": "from a import «load→read as load»\nload(1)\n" },
  ],
  "a library module that shares a file's name": [
    OK,
    "rename dumps to encode",
    {
      "pkg/__init__.py": "#",
      "pkg/json.py": "def «dumps→encode»(p):\n    return str(p)\n",
      "main.py": "import json\njson.dumps(1)\n",
    },
  ],
  "a wrapper named after its library": [
    OK,
    "rename connect to dial",
    { "redis.py": "import redis\ndef «connect→dial»():\n    return redis.connect(URL)\n" },
  ],
  "a parameter of that name": [
    OK,
    "rename key to key_of",
    "def «key→key_of»(x):\n    return x.id\ndef order(xs, key=None):\n    return sorted(xs, key=key)\n",
  ],
  "a comprehension's variable": [OK, "delete row", "«def row(x):\n    return [x]\n→»ALL = [row for row in range(3)]\n"],
  "a decorator": [
    STALE,
    "rename cached to memo",
    "def «cached→memo»(f):\n    return wrap(f)\n@cached\ndef g():\n    return 1\n",
  ],
  "an f-string": [STALE, "rename LIMIT to MOST", "«LIMIT→MOST» = 3\nprint(f'{LIMIT}')\n"],
  "a global that a function assigns": [
    STALE,
    "rename count to total",
    "«count→total» = 0\ndef bump():\n    global count\n    count = count + 1\n",
  ],
  "a constructed receiver": [
    STALE,
    "rename get to find in Cache",
    {
      "c.py": "class Cache:\n    def «get→find»(self, k):\n        return self.d[k]\n",
      "u.py": "from c import Cache\nx = Cache()\nx.get(1)\n",
    },
  ],
  "a field's type": [
    STALE,
    "rename run to start in Job",
    "class Job:\n    def «run→start»(self):\n        return work()\nclass Q:\n    def __init__(self):\n        self.j = Job()\n    def go(self):\n        self.j.run()\n",
  ],
  "an optional annotation": [
    STALE,
    "rename close_all to shut in Pool",
    "class Pool:\n    def «close_all→shut»(self):\n        return work()\ndef f(p: 'Pool | None'):\n    p.close_all()\n",
  ],
  "a dict's method": [
    OK,
    "rename get to find in Cache",
    "class Cache:\n    def «get→find»(self, k):\n        return k + 1\ndef f(options):\n    cache = {}\n    return options.get(1), cache.get(2)\n",
  ],
  "a wrapped client's method": [
    OK,
    "rename get_object to fetch in Store",
    "class Store:\n    def «get_object→fetch»(self, k):\n        return self.s3.get_object(Key=k)\n",
  ],
  "a subclass's call": [
    STALE,
    "delete log in Base",
    {
      "a.py": "class Base:\n    x = 1\n«    def log(self):\n        print(1)\n→»",
      "b.py": "from a import Base\nclass Kid(Base):\n    def go(self):\n        self.log()\n",
    },
  ],
  "an override that the base still serves": [
    OK,
    "delete log in Kid",
    "class Base:\n    def log(self):\n        print(1)\nclass Kid(Base):\n«    def log(self):\n        print(2)\n→»    def go(self):\n        self.log()\n",
  ],
  "an override of a library's method": [
    OK,
    "delete save in User",
    "from django.db import models\nclass User(models.Model):\n«    def save(self):\n        super().save()\n→»    def go(self):\n        self.save()\n",
  ],
  "an override left under the old name": [
    STALE,
    "rename area to size in Shape",
    "class Shape:\n    def «area→size»(self):\n        return 0\nclass Sq(Shape):\n    def area(self):\n        return 4\n",
  ],
  "a dataclass field given by keyword": [
    STALE,
    "rename age to years in P",
    "class P:\n    «age→years»: int\nP(age=1)\n",
  ],
  "an attribute whose parameter stays": [
    OK,
    "rename age to years in P",
    "class P:\n    def __init__(self, age):\n        self.«age→years» = age\nP(age=1)\n",
  ],
  "an attribute still read": [
    STALE,
    "rename items to rows in P",
    "class P:\n    def __init__(self):\n        self.«items→rows» = []\n    def n(self):\n        return len(self.items)\n",
  ],
  "an enum's member": [
    STALE,
    "rename RED to ROSE",
    "from enum import Enum\nclass C(Enum):\n    «RED→ROSE» = 1\nx = C.RED\n",
  ],
  "an alias by assignment": [
    OK,
    "rename old to new",
    "def «old→new»(x):\n    return x * 2 + y\n«→old = new\n»old(1)\n",
  ],
  "a deprecated wrapper": [
    OK,
    "rename old to new",
    "def «old→new»(x):\n    return x * 2 + y\n«→def old(x):\n    warn('use new')\n    return new(x)\n»old(1)\n",
  ],
  "a new wrapper around the old": [
    "copied",
    "rename old to new",
    "def old(x):\n    return x * 2 + y\n«→def new(x):\n    return old(x)\n»",
  ],
  "two names swapped": [
    OK,
    "rename a to b",
    "def «a→b»(x):\n    return sum(x.prices)\ndef «b→a»(x):\n    print(len(x.rows))\n",
  ],
  "a local renamed": [OK, "rename tmp to total", "def f(x):\n    «tmp→total» = x + 1\n    return «tmp→total»\n"],
  "a local half renamed": [STALE, "rename tmp to total", "def f(x):\n    «tmp→total» = x + 1\n    return tmp\n"],
  "a nested function": [
    OK,
    "add inner in outer",
    "def outer():\n«→    def inner():\n        return 1\n»    return 2\n",
  ],
  "a free function for a method": [
    "wrong_place",
    "add helper in A",
    "class A:\n    x = 1\n«→def helper():\n    return 1\n»",
  ],
  "an import is no declaration": ["not_done", "add sqrt", "«→from math import sqrt\n»x = 1\n"],
  "an import removed": ["unverifiable", "delete os", "«import os\n→»x = 1\n"],
  "a docstring that says TODO": ["stub", "add f", 'x = 1\n«→def f():\n    """TODO: write this."""\n»'],
  "a method that only raises": [
    "stub",
    "add f",
    "class A:\n    x = 1\n«→    def f(self):\n        raise NotImplementedError\n»",
  ],
  "a protocol's method": [OK, "add f", "class A(Protocol):\n    x: int\n«→    def f(self): ...\n»"],
  "a hook that does nothing": [OK, "add on_start", "class A:\n    x = 1\n«→    def on_start(self):\n        pass\n»"],
  "a moved function's old importer": [
    STALE,
    "move f from a.py to b.py",
    {
      "a.py": "X = 1\n«def f():\n    return g(1)\n→»",
      "b.py": "«→def f():\n    return g(1)\n»",
      "c.py": "from a import f\n",
    },
  ],
  "a moved function imported back": [
    OK,
    "move f from a.py to b.py",
    {
      "a.py": "«def f():\n    return g(1)→from b import f»\n",
      "b.py": "«→def f():\n    return g(1)\n»",
      "c.py": "from a import f\n",
    },
  ],
  "a moved function's bare caller": [
    STALE,
    "move f from a.py to b.py",
    { "a.py": "«def f():\n    return g(1)\n→»f()\n", "b.py": "«→def f():\n    return g(1)\n»" },
  ],
  "a method moved out but called on self": [
    STALE,
    "move fmt to B",
    "class A:\n«    def fmt(self):\n        return str(k)\n→»    def go(self):\n        return self.fmt()\nclass B:\n    x = 1\n«→    def fmt(self):\n        return str(k)\n»",
  ],
  "becoming async": [OK, "change signature of f", "«→async »def f():\n    return 1\n"],
  "indentation is code": [OK, "modify f", "def f(x):\n    if x:\n        a()\n«    →»    b()\n"],
  "docstrings and quotes are not": [
    "not_done",
    "modify f",
    "def f(x):\n«→    'Doc.'\n»    return «'a'→(\n        \"a\"\n    )»\n",
  ],
  "a lost colon": ["syntax_broken", "add f", "x = 1\n«→def f(a)\n    return a\n»"],
  "a body that is not indented": ["syntax_broken", "add f", "x = 1\n«→def f(a):\nreturn a\n»"],
  "an unexpected indent": ["syntax_broken", "add f", "x = 1\n«→def f(a):\n    b = a\n      return b\n»"],
  "syntax newer than the grammar": [OK, "add f", "x = 1\n«→def f[T = int](a: T):\n    return a\n»"],
  "a conditional import in its place": [
    OK,
    "delete cached",
    "«def cached(f):\n    return wrap(f)\n→try:\n    from functools import cached\nexcept ImportError:\n    from backport import cached\n»x = cached(g)\n",
  ],
  "a default argument": [STALE, "rename LIMIT to MOST", "«LIMIT→MOST» = 3\ndef f(n=LIMIT):\n    return n\n"],
  "a base class": [STALE, "rename Base to Root", "class «Base→Root»:\n    x = 1\nclass Kid(Base):\n    pass\n"],
  "an except clause": [
    STALE,
    "delete Oops",
    "«class Oops(Exception):\n    pass\n→»try:\n    f()\nexcept Oops as e:\n    pass\n",
  ],
  "a property's setter": [
    STALE,
    "rename size to count",
    "class A:\n    @property\n    def «size→count»(self):\n        return self._n\n    @size.setter\n    def size(self, n):\n        self._n = n\n",
  ],
  "a call through super": [
    STALE,
    "rename log to note in A",
    "class A:\n    def «log→note»(self):\n        go()\nclass B(A):\n    def f(self):\n        super().log()\n",
  ],
  "a method that shares a function's name": [
    OK,
    "rename save to store",
    "def «save→store»(x):\n    write(x)\nclass A:\n    def save(self):\n        «save→store»(self)\nA().save()\n",
  ],
  "a method's bare namesake is not it": [
    STALE,
    "delete save",
    "«def save(x):\n    write(x)\n→»class A:\n    def save(self):\n        save(self)\n",
  ],
  "a method whose unscoped namesake stays": [
    OK,
    "delete run in A",
    "class A:\n    x = 1\n«    def run(self):\n        a()\n→»class B:\n    def run(self):\n        b()\ndef f(b):\n    b.run()\n",
  ],
  "a rename that rewrote its locals": [
    OK,
    "rename calc to total",
    "def «calc(a):\n    t = 0\n    for i in a:\n        t += i\n    return t→total(prices):\n    result = 0\n    for price in prices:\n        result += price\n    return result»\n",
  ],
  "an unrelated pair with the same parameters": [
    "unrelated",
    "rename clean to tidy",
    "def «clean(text):\n    return text.strip().lower()→tidy(text):\n    for c in connect(DB).cursor():\n        print(c, text)»\n",
  ],
  "an unrelated pair of constants": ["unrelated", "rename RETRIES to API_URL", "«RETRIES = 3→API_URL = 'https://a'»\n"],
  "a rename that took a name in use": [
    "unrelated",
    "rename a to b",
    "«def a():\n    return one()\n→»def b():\n    return two(2)\n",
  ],
  "a type comment is no signature": [
    "not_done",
    "change signature of f",
    "def f(a):«→  # type: (int) -> int»\n    return a\n",
  ],
  "a constructor's parameter": [OK, "delete path in A", "class A:\n    def __init__(self«, path→»):\n        go()\n"],
  "keyword-only": [OK, "change signature of f", "def f(a, «→*, »b):\n    return a\n"],
  "a function under a condition": [OK, "add f", "import sys\n«→if sys.platform:\n    def f():\n        return 1\n»"],
  "an ellipsis for a body": ["stub", "add f", "x = 1\n«→def f(a):\n    ...\n»"],
  "a pass that says TODO beside it": ["stub", "add f", "x = 1\n«→def f(a):\n    pass  # TODO\n»"],
  "a TODO below the pass": ["stub", "add f", "x = 1\n«→def f(a):\n    pass\n    # TODO: later\n»y = 2\n"],
  "a guard that raises": [
    OK,
    "add f",
    "x = 1\n«→def f(a):\n    if a:\n        raise NotImplementedError('no')\n    return 1\n»",
  ],
  "a body replaced by a stub": ["stub", "modify f", "def f(a):\n    «return a + 1→raise NotImplementedError»\n"],
  "a use whose import was updated": [
    STALE,
    "rename load to read",
    { "a.py": "def «load→read»(p):\n    return open(p)\n", "b.py": "from a import «load→read»\nload(1)\n" },
  ],
  "a quoted annotation": [
    STALE,
    "rename User to Member",
    "class «User→Member»:\n    x = 1\ndef f() -> 'User':\n    return g()\n",
  ],
  "a literal type's text": [
    OK,
    "rename User to Member",
    "class «User→Member»:\n    x = 1\ndef f(a: Literal['User']):\n    return g()\n",
  ],
});
