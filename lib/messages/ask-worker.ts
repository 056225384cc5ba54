import { defineExtensionMessaging, type GetDataType, type GetReturnType } from '@webext-core/messaging';
import * as z from 'zod/mini';
import { FailureError, failureSchema } from '../failure/failure';
import type { MessageName, Protocol } from './message-table';

const messenger = defineExtensionMessaging<Protocol>();

// An error loses its class on the way, but keeps its fields.
const crossedErrorSchema = z.object({ failure: failureSchema });

/** Resolves with the worker's answer, or throws a `FailureError`. */
export async function askWorker<Name extends MessageName>(
  name: Name,
  input: GetDataType<Protocol[Name]>,
): Promise<GetReturnType<Protocol[Name]>> {
  try {
    return await messenger.sendMessage(name, input);
  } catch (cause) {
    throw new FailureError(crossedErrorSchema.safeParse(cause).data?.failure ?? { kind: 'unexpected' }, { cause });
  }
}
