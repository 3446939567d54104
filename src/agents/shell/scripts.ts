interface Frame {
  text: string;
  closer?: ")" | "`";
  quoted: boolean;
  depth: number;
}

const TOKEN = /\\[\s\S]|\$\(|<<<?|[^\\$<'"`()#\n]+|[\s\S]/y;
const SINGLE_QUOTED = /'[^']*'?/y;
const C_QUOTED = /'(?:\\[\s\S]|[^'\\])*'?/y;
const COMMENT = /[^\n]*/y;
const HEREDOC = /<<-?[ \t]*(?:'([^'\n]*)'|"([^"\n]*)"|\\?([A-Za-z_][\w.-]*))/y;
/** The line so far, when it feeds a shell its commands. */
const READS_SCRIPT = /(^|[;&|(])\s*(\S*\/)?(ba|z|da)?sh(\s+-\w+)*\s*$/;

/**
 * Splits shell source into what shell-quote can read: scripts with `;` for each line end, and no comments,
 * here-documents or substitutions. The commands inside a substitution become a script of their own.
 */
export function scriptsOf(source: string): string[] {
  const scripts: string[] = [];
  const outer: Frame[] = [];
  let frame: Frame = { text: "", quoted: false, depth: 0 };
  let heredocs: { end: string; isScript: boolean }[] = [];
  let at = 0;
  let previous = "\n";

  const match = (pattern: RegExp) => {
    pattern.lastIndex = at;
    return pattern.exec(source);
  };
  const enter = (closer: Frame["closer"]) => {
    outer.push(frame);
    frame = { text: "", closer, quoted: false, depth: 0 };
  };
  const leave = () => {
    scripts.push(frame.text);
    frame = outer.pop() ?? frame;
    frame.text += "$_";
  };
  const skipHeredocs = () => {
    for (const { end, isScript } of heredocs) {
      const start = at;
      let line = "";
      do {
        line = match(COMMENT)?.[0] ?? "";
        at += line.length + 1;
      } while (at < source.length && line.trim() !== end);
      if (isScript) frame.text += `eval '${source.slice(start, at).replaceAll("'", "'\\''")}' ; `;
    }
    heredocs = [];
  };

  while (at < source.length) {
    let token = match(TOKEN)?.[0] ?? "";
    const isSyntax = !frame.quoted;
    const heredoc = isSyntax && token === "<<" ? match(HEREDOC) : null;
    const isComment = isSyntax && token === "#" && /[\s;&|(]$/.test(previous.slice(-1));
    if (isSyntax && token === "'") token = match(previous === "$" ? C_QUOTED : SINGLE_QUOTED)?.[0] ?? token;
    else if (heredoc || isComment) token = (heredoc ?? match(COMMENT))?.[0] ?? token;
    at += token.length;
    previous = token;

    if (heredoc) {
      const end = heredoc[1] ?? heredoc[2] ?? heredoc[3] ?? "";
      heredocs.push({ end, isScript: READS_SCRIPT.test(frame.text.slice(-200)) });
    } else if (token === "$(") enter(")");
    else if (token === frame.closer && (token === "`" || (isSyntax && frame.depth === 0))) leave();
    else if (token === "`") enter("`");
    else if (isSyntax && token === "\n") {
      frame.text += " ; ";
      skipHeredocs();
    } else if (!isComment) {
      if (token === '"') frame.quoted = isSyntax;
      if (isSyntax) frame.depth += Number(token === "(") - Number(token === ")");
      frame.text += token;
    }
  }
  return [...scripts, frame.text, ...outer.map(({ text }) => text)];
}
