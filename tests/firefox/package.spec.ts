import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { runSettings } from '../e2e/harness/run-settings';

// The manifest names both, so one run checks both.
test("Mozilla's linter finds no error, for desktop or Android", () => {
  const command = ['node_modules/addons-linter/bin/addons-linter', '--output=json', runSettings().EXTENSION_DIR];
  const { errors } = JSON.parse(spawnSync(process.execPath, command, { encoding: 'utf8' }).stdout);
  expect(errors).toEqual([]);
});
