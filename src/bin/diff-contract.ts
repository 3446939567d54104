import { launch } from "./launch.ts";

launch("diff-contract", 1);
