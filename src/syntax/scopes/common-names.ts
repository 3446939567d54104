import type { Language } from "../languages/language.ts";
import { fold } from "./repository.ts";

/** Members of standard libraries and the DOM that have names of several words, with case and underscores folded. */
const LIBRARY_MEMBERS = `
  addall addclass addeventlistener addlistener addrange appendchild appendline asbytes aslist asmut asptr asref asslice asstr
  beforeeach aftereach charat childnodes classlist classname clonenode codepointat compareto computeifabsent containsall containskey
  containsvalue contenttype copyfile copyof copyto createelement createserver currenttarget currentthread deepcopy dispatchevent distinctby
  eachline eachpair eachslice eachwithindex eachwithobject emplaceback endswith endwith entryset equalsignorecase filename
  filepath fillrect filtermap findall findfirst findindex findlast findmap firstchild firstordefault flatmap foreach fromstr
  fromstring getall getattribute getbody getboundingclientrect getbytes getcause getclass getcode getcontext getdate getelementbyid
  getenumerator gethashcode getheader getheaders getid getinstance getitem getkey getlogger getmessage getmethod getmut getname
  getordefault getpath getproperty getstring gettime gettype getvalue groupby hasattribute hashcode haskey hasnext hasownproperty
  hostname indexof innerhtml innertext insertbefore intoinner intoiter isabsolute isarray isblank isdigit isdir isdirectory
  isempty isequal iserr isfile isinstance isnan isnil isnone isnotempty isok ispresent issome isvalid iszero itermut keycode keyset
  lastchild lastindexof localecompare maperr marshaljson maxby minby mkdirall nextsibling nodename nodetype notifyall onchange
  onclick onclose onerror onload onmessage orelse orinsert padend padstart parentnode parsefloat parseint pathname popback popfront
  preventdefault printstacktrace pushback pushfront pushstr putall queryselector queryselectorall readall readbytes readdir readfile
  readfilesync readline readlines readstring readtext readtostring readystate removeall removeat removeattribute removechild
  removeclass removeeventlistener removeitem removelistener replaceall respondto servehttp setattribute setdefault setheader
  setinterval setitem setlevel setname setproperty setstate settimeout setup setvalue sortby splitlines startswith startwith
  statuscode stoppropagation stripprefix stripsuffix subarray sublist tagname teardown textcontent toarray tobytes todict
  tofixed tohash tohashset toint toisostring tojson tolist tolocalestring tolower tolowercase toowned tostr tostring tosym toupper
  touppercase tovec trimend trimprefix trimspace trimstart trimsuffix tryfrom trygetvalue tryinto tryparse typename unmarshaljson
  unwrapor unwraporelse andthen valueof withcapacity writeall writebyte writefile writefilesync writehead writeheader writeline
  writestring writetext cstr`;

function hasWord(list: string | undefined, word: string): boolean {
  return list?.split(/\s+/).includes(word) ?? false;
}

/** A name that is unlikely to be anyone else's: several words, and not those of a standard library. */
export function isDistinctive(name: string): boolean {
  const bare = name.replace(/[?!=]$/, "");
  const isCompound = /^[_#]|[a-z\d][A-Z]|[A-Z]{2}[a-z]|[^_]_[^_]|[\u0080-\uffff]/.test(bare);
  return (
    isCompound &&
    bare.length > 4 &&
    !/^__\w+__$/.test(name) &&
    !hasWord(LIBRARY_MEMBERS, bare.startsWith("_") ? bare : fold(bare))
  );
}

export function isUniversal({ universal }: Language, name: string): boolean {
  return universal?.test(name) ?? false;
}

export function isBuiltin(language: Language, name: string): boolean {
  return hasWord(language.builtins, name);
}
