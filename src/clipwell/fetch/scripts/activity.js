// @ts-check
// What a page's scripts have set going. This runs before any of them.

// A timer of up to this many milliseconds may be about to show something.
const LONGEST_AWAITED_DELAY = 2000;
// A timer that is set this soon after a slow one has fired is a round of a loop, which would never be done.
const LOOP_GAP = 10;
const SLOW_DELAY = 100;
const MESSAGE_SOURCES = ["WebSocket", "EventSource", "Worker", "SharedWorker"];

/** @typedef {{ awaitedTimers: Set<number>, timers: Set<number>, hasMessageSources: boolean, changeCount: number }} Activity */

const KEY = Symbol.for("clipwell activity");
const globals = /** @type {any} */ (globalThis);

/** @returns {Activity | undefined} */
export function activity() {
  return globals[KEY];
}

export function recordActivity() {
  /** @type {Activity} */
  const record = { awaitedTimers: new Set(), timers: new Set(), hasMessageSources: false, changeCount: 0 };
  globals[KEY] = record;
  recordTimers(record);
  recordChanges(record);
  const noteUse = () => {
    record.hasMessageSources = true;
  };
  for (const name of MESSAGE_SOURCES.filter((each) => each in globals)) {
    globals[name] = new Proxy(globals[name], { construct: (...call) => noteUse() ?? Reflect.construct(...call) });
  }
  const { prototype } = IDBFactory;
  prototype.open = new Proxy(prototype.open, { apply: (...call) => noteUse() ?? Reflect.apply(...call) });
}

export function countChanges() {
  return activity()?.changeCount ?? 0;
}

/**
 * Counts what is written to the page, and marks each password field that a "Show" button turns into a plain one.
 * @param {Activity} record
 */
function recordChanges(record) {
  const observer = new MutationObserver((mutations) => {
    for (const { target, attributeName, oldValue } of mutations) {
      if (attributeName !== "style") record.changeCount++; // animations set that all the time
      if (attributeName === "type" && oldValue === "password") Object.assign(target, { clipwellWasPassword: true });
    }
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributeOldValue: true });
}

/** @param {Activity} record */
function recordTimers(record) {
  const { setTimeout, setInterval, clearTimeout } = globalThis;
  let slowTimerFiredAt = Number.NEGATIVE_INFINITY;

  /** @param {number} id */
  function forget(id) {
    record.timers.delete(id);
    record.awaitedTimers.delete(id);
  }

  /** @type {(callback: TimerHandler, delay?: number, ...values: unknown[]) => number} */
  globals.setTimeout = (callback, delay = 0, ...values) => {
    if (typeof callback !== "function") return setTimeout(callback, delay);
    const id = setTimeout(() => {
      forget(id);
      if (delay >= SLOW_DELAY) slowTimerFiredAt = performance.now();
      callback.apply(globalThis, values);
    }, delay);
    record.timers.add(id);
    const isLooping = performance.now() - slowTimerFiredAt < LOOP_GAP;
    if (delay <= LONGEST_AWAITED_DELAY && !isLooping) record.awaitedTimers.add(id);
    return id;
  };

  /** @param {Parameters<typeof setInterval>} call */
  globals.setInterval = (...call) => {
    const id = setInterval(...call);
    record.timers.add(id);
    return id;
  };

  /** @param {number} id */
  globals.clearTimeout = (id) => {
    forget(id);
    clearTimeout(id);
  };
  globals.clearInterval = globals.clearTimeout;
}
