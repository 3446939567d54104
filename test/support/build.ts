import { execaSync } from "execa";

export default function setup() {
  execaSync("npm", ["run", "--silent", "build"], { stdio: "inherit" });
}
