import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".tsx", {
  "a component in a closing tag too": [
    STALE,
    "delete Card",
    "«const Card = () => <b />;\n→»export const A = () => <Card>x</Card>;",
  ],
  "a prop still passed": [
    STALE,
    "rename label to text in Props",
    "interface Props { «label→text»: string }\nconst B = (p: Props) => <b>{p.«label→text»}</b>;\nconst A = () => <B label='x' />;",
  ],
  "another component's prop": [
    OK,
    "rename label to text in Props",
    "interface Props { «label→text»: string }\nconst B = (p: Props) => <b>{p.«label→text»}</b>;\nconst A = () => <Other label='x' />;",
  ],
  "a handler inside a component": [
    STALE,
    "rename onSave to save",
    "function A() { const «onSave→save» = useCallback(() => post(1), []); return <b onClick={onSave} />; }",
  ],
  "a handler added to a component": [
    OK,
    "add onSave",
    "function A() { «→const onSave = () => post(1); »return <b />; }",
  ],
  "a forwarded ref": [OK, "change signature of Input", "const Input = memo(forwardRef((p: P«→, ref») => <input />));"],
  "text that holds the name": [OK, "rename Card to Tile", "export const «Card→Tile» = () => <b>Card isn't (here</b>;"],
  "rewrapped markup": [
    "not_done",
    "modify A",
    "const A = () => «<b>one two</b>→(\n  <b>\n    one\n    two\n  </b>\n)»;",
  ],
  "an empty component with a TODO": [
    "stub",
    "add A",
    "let x;\n«→function A() {\n  // TODO: build this\n  return null;\n}»",
  ],
  "an unclosed tag": ["syntax_broken", "add A", "let x;\n«→export function A() {\n  return <div><b>x</b>;\n}\n»"],
});
