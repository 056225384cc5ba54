import { en, type Texts } from './catalogue';

export const indonesian: Texts = { ...en, language: 'id' };
