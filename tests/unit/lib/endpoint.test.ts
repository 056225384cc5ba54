import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  builtInEndpoint,
  hostPattern,
  isUnencrypted,
  LOCAL_ENDPOINT,
  parseEndpoint,
  suggestedEndpoint,
} from '@/lib/settings/endpoint';

test.each([
  [' HTTPS://Crew.Example/api// ', { endpoint: 'https://crew.example/api' }],
  ['http://127.0.0.1:8787', { endpoint: 'http://127.0.0.1:8787' }],
  ['\u200e https://crew.\u00adexample/api\u200b/\u202c', { endpoint: 'https://crew.example/api' }],
  ['\u200b', { problem: 'empty' }],
  [' ', { problem: 'empty' }],
  ['crew.example/api', { problem: 'invalid' }],
  ['https:crew.example', { problem: 'invalid' }],
  ['ftp://crew.example', { problem: 'invalid' }],
  ['https://crew.example/my api', { problem: 'invalid' }],
  ['https://*.example/api', { problem: 'invalid' }],
  ['https://crew.example/api?', { problem: 'query' }],
  ['https://crew.example/#/login?next=1', { problem: 'fragment' }],
  ['https://user:secret@crew.example/api', { problem: 'password' }],
])('"%s" gives %j', (typed, result) => {
  expect(parseEndpoint(typed)).toEqual(result);
});

test('an accepted endpoint is accepted again unchanged', () => {
  fc.assert(
    fc.property(fc.webUrl(), (typed) => {
      const parsed = parseEndpoint(typed);
      fc.pre('endpoint' in parsed);
      expect(parseEndpoint(parsed.endpoint)).toEqual(parsed);
    }),
  );
});

test('a build uses the local server unless told otherwise, and refuses a bad setting', () => {
  expect(builtInEndpoint('')).toBe(LOCAL_ENDPOINT);
  expect(() => builtInEndpoint('crew.example')).toThrow('WXT_API_ENDPOINT');
});

test("a permission covers the endpoint's host on any port", () => {
  expect(hostPattern('https://crew.example:8443/api')).toBe('https://crew.example/*');
});

test.each([
  ['http://crew.example/api', true],
  [' HTTP://192.168.1.10:8080/api', true],
  ['\u200ehttp://crew.example/api', true],
  ['http://127.0.0.1.crew.example', true],
  ['http://localhost.crew.example', true],
  ['http://notlocalhost', true],
  ['https://crew.example/api', false],
  ['http://127.0.0.1:8787/api', false],
  ['http://localhost/api', false],
  ['http://[::1]/api', false],
  ['http://', false],
])('"%s" is plain HTTP that leaves this computer: %s', (endpoint, expected) => {
  expect(isUnencrypted(endpoint)).toBe(expected);
});

test.each([
  ['https://crew.example', 'https://crew.example/api'],
  ['https://api.example/cdss', 'https://api.example/cdss/api'],
  ['https://crew.example/api', null],
  ['https://crew.example/api/v2', null],
])('for %s the suggestion is %s', (endpoint, suggestion) => {
  expect(suggestedEndpoint(endpoint)).toBe(suggestion);
});
