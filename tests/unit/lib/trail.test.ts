import { expect, test } from 'vitest';
import { cameFrom, trailTo } from '@/lib/navigation/trail';

test.each([
  [['/document/view/1'], undefined],
  [['/', '/readiness', '/document/view/1'], '/readiness'],
  [['/', '/document/view/1', '/document/view/2'], '/'],
  [['/', '/document/view/1', '/document/view/2', '/document/renewal/7'], '/document/view/2'],
  [['/', '/document/view/1', '/document/history/1', '/document/view/1'], '/'],
  [['/', '/document/history/1', '/document/view/1'], '/document/history/1'],
  [['/import', '/document/create', '/document/edit/7'], '/import'],
  [['/', '/document/create', '/document/view/1'], '/'],
])('after %j, Back leads to %s', (paths, expected) => {
  const places = paths.map((pathname) => ({ pathname }));
  const trail = places.reduce((before, here) => trailTo(here, before), []);
  expect(cameFrom(places.at(-1), trail)?.pathname).toBe(expected);
});
