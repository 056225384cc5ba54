import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

export function sample(name) {
  return JSON.parse(readFileSync(new URL(`../../fixtures/api/${name}.json`, import.meta.url), 'utf8'));
}

/** Every path in a value with each type found there, such as `.data[].id: number`. */
function shapeOf(value, path = '') {
  if (value === null) return [`${path}: null`];
  if (Array.isArray(value)) return [`${path}: array`, ...value.flatMap((item) => shapeOf(item, `${path}[]`))];
  if (typeof value === 'object') return Object.entries(value).flatMap(([key, item]) => shapeOf(item, `${path}.${key}`));
  return [`${path}: ${/^\d{4}-\d\d-\d\dT[\d:]{8}\.\d{6}Z$/.test(value) ? 'timestamp' : typeof value}`];
}

/** The samples are trimmed, so an answer may have nulls that they lack, and nothing else. */
export function expectShapeOf(name, answer) {
  const { status, body } = sample(name);
  const expected = new Set(shapeOf(body));
  const actual = shapeOf(answer.body).filter((line) => expected.has(line) || !line.endsWith(': null'));
  expect({ status: answer.status, shape: new Set(actual) }).toEqual({ status, shape: expected });
}

export function expectSameAs(name, answer) {
  const { status, body } = sample(name);
  expect({ status: answer.status, body: answer.body }).toEqual({ status, body });
}
