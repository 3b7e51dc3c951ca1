// What runs in a page, in a world apart from the page's own scripts.
import { answerOf } from "../data.js";
import { Session } from "./session.js";
import { visit } from "./visit.js";

let session;
const commands = { toggle: () => (session?.isOpen ? session.close() : (session = new Session()).open()), visit };
globalThis.clipwell ??= (name, values) => answerOf(() => commands[name](...values));
