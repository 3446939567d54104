import { launch } from "./launch.ts";

launch("diffgate", 2);
