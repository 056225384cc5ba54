import { personalCollection } from '../session/personal-item';
import { filesOfForm, savedFormSchema } from './saved-form';
import { formFromV1 } from './saved-form-v1';

/** Work that exists nowhere else, so it outlasts a session and only a log out removes it. */
export const savedForms = personalCollection('login', 'form', {
  schema: savedFormSchema,
  files: filesOfForm,
  migrations: [(form) => formFromV1.parse(form)],
  backup: { part: 'forms', content: ({ entries }) => entries },
});
