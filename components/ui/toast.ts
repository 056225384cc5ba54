import type { ExternalToast, toast as sonnerToast } from 'sonner';
import { describeFailure } from '@/lib/failure/describe-failure';
import { failureOf } from '@/lib/failure/failure';
import type { Texts } from '@/lib/texts/catalogue';

const DURATIONS = { success: 4000, error: 5000, warning: 4500, info: 4000, loading: Infinity };

export type ToastId = string | number;

let sonner: Promise<typeof import('sonner')> | undefined;

/** A page opens without it. One promise keeps the calls in order, and Sonner keeps toasts until it can draw them. */
export function loadSonner(): Promise<typeof import('sonner')> {
  sonner ??= import('sonner');
  return sonner;
}

function withToasts(act: (toast: typeof sonnerToast) => void): void {
  void loadSonner().then(({ toast }) => act(toast));
}

export function showToast(type: keyof typeof DURATIONS, message: string, options?: ExternalToast): ToastId {
  const id = options?.id ?? crypto.randomUUID();
  withToasts((toast) => toast[type](message, { duration: DURATIONS[type], description: '', ...options, id }));
  return id;
}

export function dismissToast(id: ToastId): void {
  withToasts((toast) => toast.dismiss(id));
}

let signOutToast: ToastId | undefined;

/** Says how a session ended. It may come before or after `clearSessionToasts`, which leaves it. */
export function toastSignOut(...shown: Parameters<typeof showToast>): void {
  signOutToast = showToast(...shown);
}

export function dismissSignOutToast(): void {
  if (signOutToast !== undefined) dismissToast(signOutToast);
}

/** A toast can name a document, and its clock stops while its tab is hidden, so it could wait for the next person. */
export function clearSessionToasts(): void {
  withToasts((toast) => {
    for (const { id } of toast.getToasts()) {
      if (id === signOutToast) continue;
      // Emptied first, since a hidden tab plays the exit only once it is shown again.
      toast.message('', { id, description: '' });
      toast.dismiss(id);
    }
  });
}

/** Says what did not work, and why. The end of a session has a toast of its own. */
export function toastFailure(what: string, error: unknown, t: Texts, options?: ExternalToast): void {
  const failure = failureOf(error);
  if (failure.kind !== 'unauthorized' && failure.kind !== 'signed-out') {
    showToast('error', what, { description: describeFailure(failure, t), ...options });
  } else if (options?.id !== undefined) {
    dismissToast(options.id);
  }
}
