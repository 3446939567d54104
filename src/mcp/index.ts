export { serveHttp } from "./http.ts";
export { serveStdio } from "./stdio.ts";
