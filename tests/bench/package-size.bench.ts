import { join } from 'node:path';
import { test } from '../e2e/harness/fixtures';
import { filesIn, storeZip } from '../e2e/steps/store-package';
import { megabytes } from './report/figures';
import { measures, record } from './report/record';

test('the store zip', measures('storeZip', 'zipWithoutReader'), async ({ tempDir }) => {
  const whole = await storeZip(join(tempDir, 'whole'), { WXT_SCAN_READER: '' });
  await record('storeZip', { value: whole.length, text: megabytes(whole.length) });

  const light = await storeZip(join(tempDir, 'light'), { WXT_SCAN_READER: 'off' });
  const left = [...(await filesIn(light)).keys()].filter((path) => /\.onnx$|ort-wasm/.test(path));
  const text = `${megabytes(light.length)}, with ${left.join(', ') || 'none'}`;
  await record('zipWithoutReader', { value: left.length, text });
});
