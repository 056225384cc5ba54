import { expect, test } from 'vitest';
import { localBuildWarning } from '../../../scripts/local-build-warning';

test.each([
  [undefined, true],
  ['', true],
  ['http://localhost:9000/api', true],
  ['https://crew.example.com/api', false],
])('a package built with the endpoint %j is warned of: %s', (setting, warned) => {
  expect(localBuildWarning(setting)).toEqual(warned ? expect.stringContaining('set WXT_API_ENDPOINT') : null);
});
