// `browser.storage` as Chromium has it: it answers in a later task, hands out copies and reports only real changes.
import { nextTurn, tracked } from './activity';
import { fakeEvent } from './fake-event';

interface Operation {
  type: 'read' | 'write';
  area: string;
  keys: string[];
}

/** Runs once an operation has been asked for. `perform` carries it out; the answer goes when the rule returns. */
type Rule = (operation: Operation, perform: () => unknown) => Promise<unknown>;

const atOnce: Rule = async (_operation, perform) => perform();
const onChanged = fakeEvent();
const contents = { local: new Map(), session: new Map(), managed: new Map() };
const parsed = (json) => json && JSON.parse(json);
let rule = atOnce;
let releases = [];

function fakeArea(area: keyof typeof contents) {
  const stored = contents[area];
  const areaChanged = fakeEvent();

  const run = (type, keys, perform) =>
    tracked(async () => {
      await nextTurn();
      return rule({ type, area, keys }, perform);
    });

  /** Each value is JSON text, or undefined to remove the key. */
  function write(entries) {
    const keys = entries.map(([key]) => key);
    return run('write', keys, () => {
      const changes = {};
      for (const [key, json] of entries.filter(([key, json]) => json !== stored.get(key))) {
        changes[key] = { oldValue: parsed(stored.get(key)), newValue: parsed(json) };
        if (json === undefined) stored.delete(key);
        else stored.set(key, json);
      }
      if (Object.keys(changes).length === 0) return;
      areaChanged.trigger(changes);
      onChanged.trigger(changes, area);
    });
  }

  return {
    onChanged: areaChanged,
    getKeys: () => run('read', [], () => [...stored.keys()].sort()),
    get(wanted) {
      const keys = wanted ? [wanted].flat() : [...stored.keys()];
      const found = () => keys.filter((key) => stored.has(key)).map((key) => [key, parsed(stored.get(key))]);
      return run('read', keys, () => Object.fromEntries(found()));
    },
    set: (items) => write(Object.entries(items).map(([key, value]) => [key, JSON.stringify(value)])),
    remove: (keys) => write([keys].flat().map((key) => [key, undefined])),
  };
}

export const fakeStorage = {
  onChanged,
  local: fakeArea('local'),
  session: fakeArea('session'),
  managed: fakeArea('managed'),
};

function applyTo(type: Operation['type'], key: RegExp, special: Rule) {
  const before = rule;
  let isOver = false;
  rule = (operation, perform) => {
    const applies = !isOver && operation.type === type && operation.keys.some((name) => key.test(name));
    return (applies ? special : before)(operation, perform);
  };
  return () => {
    isOver = true;
  };
}

/** A busy disk. Until `release`, such a write has no effect, and such a read keeps back the value that it found. */
export function holdStorage(type: Operation['type'], key = /./) {
  const [reached, released] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const end = applyTo(type, key, async (_operation, perform) => {
    const found = type === 'read' && perform();
    reached.resolve();
    await released.promise;
    return type === 'read' ? found : perform();
  });
  function release() {
    end();
    released.resolve();
  }
  releases.push(release);
  return { reached: reached.promise, release };
}

/** A full disk, until `remove`. */
export function failWrites(key = /./) {
  return { remove: applyTo('write', key, () => Promise.reject(new Error('IO error: FILE_ERROR_NO_SPACE'))) };
}

export function mendStorage() {
  for (const release of releases) release();
  releases = [];
  rule = atOnce;
}

/** Tells no listener, as it stands for a new profile. */
export function emptyStorage() {
  for (const stored of Object.values(contents)) stored.clear();
}
