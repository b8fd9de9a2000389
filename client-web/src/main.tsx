import "./styles/page.css";
import { render } from "preact";
import { App } from "./App";
import { watchDrops } from "./dropping";
import { watchPage } from "./editor/setup";
import { watchStatus } from "./status";
import { watchStorage } from "./storage/store";
import { startDrafts } from "./write/drafts";
import { watchDictionary } from "./write/lookingUp";

watchStorage();
startDrafts();
watchPage();
watchDictionary();
watchStatus();
watchDrops();
render(<App />, document.getElementById("app")!);
