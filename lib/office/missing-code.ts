import type { CodeRequest } from '../session/session';
import type { Texts } from '../texts/catalogue';
import type { OfficeMessage } from './links';

export function missingCodeMessage({ crewId, shared }: CodeRequest, t: Texts): OfficeMessage {
  const { subject, text } = t.office.missingCode;
  return {
    subject,
    text: [t.office.greeting, text(t.signIn.ids[crewId.type], crewId.value), t.office.thanks].join('\n\n'),
    // A Maritime ID is printed on documents, and begins every training certificate's number.
    keepOutOfLinks: shared || crewId.type === 'maritime',
  };
}
