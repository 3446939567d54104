import { Annotation, END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { check, explain } from "diffgate";

const State = Annotation.Root({
  ...MessagesAnnotation.spec,
  passed: Annotation(),
  attempts: Annotation({ reducer: (total, more) => total + more, default: () => 0 }),
});

/** A node that judges the last message against the work tree, and answers it if it is false. */
export function gateNode(cwd) {
  return async ({ messages }) => {
    const verdict = await check({ cwd, message: messages.at(-1).text });
    const replies = verdict.passed ? [] : [{ role: "user", content: `That is not done yet.\n${explain(verdict)}` }];
    return { passed: verdict.passed, attempts: 1, messages: replies };
  };
}

/** `agentNode` is any node or subgraph that edits files in `cwd` and ends with a summary. */
export function gatedGraph({ agentNode, cwd, mostAttempts = 3 }) {
  return new StateGraph(State)
    .addNode("agent", agentNode)
    .addNode("gate", gateNode(cwd))
    .addEdge(START, "agent")
    .addEdge("agent", "gate")
    .addConditionalEdges("gate", ({ passed, attempts }) => (passed || attempts >= mostAttempts ? END : "agent"))
    .compile();
}
