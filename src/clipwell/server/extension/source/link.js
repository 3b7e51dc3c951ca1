// The panel's only tie to anything: a port to our script in the page. So a page that embeds the panel itself gains nothing.
import { valueOf } from "./data.js";

const waiting = new Map();
let count = 0, listener;
const port = new Promise((resolve) => addEventListener("message", ({ ports }) => ports[0] && resolve(ports[0])));
port.then((ours) => (ours.onmessage = ({ data }) => (data.news ? listener(data.news) : (waiting.get(data.id)(data), waiting.delete(data.id)))));

export const onNews = (listen) => (listener = listen);

export async function request(name, ...values) {
  const id = count++;
  (await port).postMessage([id, name, ...values]);
  return valueOf(await new Promise((resolve) => waiting.set(id, resolve)));
}
