import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startServer, temporaryFolder } from './test-server';

// Each command starts Node and compiles the server.
const PATIENT = { timeout: 60_000 };

function run(script, ...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, ['--import', 'tsx', script, ...args.map(String)], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

const failure = (text) => ({ code: 1, stdout: '', stderr: expect.stringContaining(text) });

describe('the review command', PATIENT, () => {
  test('lists, verifies and rejects while the server runs', async () => {
    const server = await startServer();
    const budi = await server.signIn();
    const review = (...args) => run('server/review.ts', ...args, '--data', server.dataFolder);
    const latest = async (name) => (await budi.row(name)).latest_document;
    const [renewal, first] = [await latest('SCRB'), await latest('GMDSS')];

    expect((await review()).stdout.trim().split('\n')).toEqual([
      expect.stringMatching(`^${renewal.id} .*C-001.*SCRB.*${renewal.number}$`),
      expect.stringMatching(`^${first.id} `),
    ]);
    await Promise.all([review('verify', renewal.id), review('reject', first.id)]);
    expect((await latest('SCRB')).verification_status).toBe('Verified');
    expect((await latest('GMDSS')).verification_status).toBe('Rejected');
    expect((await review()).stdout).toContain('No documents are waiting');
  });

  test('says what is wrong', async () => {
    const { dataFolder } = await startServer();
    const review = (...args) => run('server/review.ts', ...args, '--data', dataFolder);
    await Promise.all([
      expect(review('reject', 500001)).resolves.toEqual(failure('it is Verified')),
      expect(review('verify', 7)).resolves.toEqual(failure('There is no document 7')),
      expect(review('approve', 7)).resolves.toEqual(failure('Usage:')),
      expect(run('server/review.ts', '--data', await temporaryFolder())).resolves.toEqual(failure('No database at')),
    ]);
  });
});

describe('the server command', PATIENT, () => {
  test('says so when its port is busy or a flag is wrong', async () => {
    const holder = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => holder.close());
    await once(holder, 'listening');
    const { port } = holder.address();
    const data = await temporaryFolder();
    expect(await run('server/main.ts', '--data', data, '--port', port)).toEqual(
      failure(`Port ${port} is already in use`),
    );
    expect(await run('server/main.ts', '--data', data, '--rate-limit', 0)).toEqual(failure('--rate-limit must be'));
  });
});
