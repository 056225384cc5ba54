import * as z from 'zod/mini';
import { attachmentFromV1 } from '../scans/attachment-v1';

const entries = z.looseObject({
  file: z.pipe(z.unknown(), z.transform(attachmentFromV1)),
  reading: z.catch(z.null(), null),
});

/** Reads a version 1 form as version 2. Its files differ, and it has no reading. */
export const formFromV1 = z.looseObject({ entries, refusal: z.nullable(z.looseObject({ entries })) });
