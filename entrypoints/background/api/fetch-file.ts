import { FailureError, failureOf, HIDDEN_ORIGIN } from '@/lib/failure/failure';
import { documentFileType } from '@/lib/files/file-type';
import type { FileType } from '@/lib/files/stored-file';
import { fileFailure } from './read-answer';
import { type Exchange, exchange, leadsToBarredHost, READ_PATIENCE } from './transport';

/** A plain GET with no token: the URL is signed, and may be on another host. */
async function download(url: string, options: Pick<Exchange, 'signal' | 'onProgress' | 'enough'>): Promise<Blob> {
  const { status, headers, body } = await exchange({
    ...options,
    method: 'GET',
    url,
    patience: READ_PATIENCE,
    redirect: 'follow',
  }).catch(async (error: unknown) => {
    const isBarred = failureOf(error).kind === 'unreachable' && (await leadsToBarredHost(url, options.signal));
    throw isBarred ? new FailureError({ kind: 'no-access', origin: HIDDEN_ORIGIN }) : error;
  });
  if (status >= 300)
    throw new FailureError(fileFailure({ status, retryAfter: headers.get('Retry-After') }, Date.now()));
  return body;
}

export async function fetchFile(
  url: string,
  options: Pick<Exchange, 'signal' | 'onProgress'>,
): Promise<{ content: Blob; type: FileType }> {
  const content = await download(url, options);
  const type = await documentFileType(content);
  if (!type) throw new FailureError({ kind: 'not-a-document' });
  return { content, type };
}

export type FileStart = 'document' | 'refusal' | 'web-page' | 'other';

const START_BYTES = 4096;

/** Tells what a link leads to, without the cost of the whole file. */
export async function fetchFileStart(url: string, signal: AbortSignal): Promise<FileStart> {
  try {
    const start = await download(url, { signal, enough: START_BYTES });
    if (await documentFileType(start)) return 'document';
    return /^\s*</.test(await start.text()) ? 'web-page' : 'other';
  } catch (error) {
    if (failureOf(error).kind === 'forbidden') return 'refusal';
    throw error;
  }
}
