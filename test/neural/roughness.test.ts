import { expect, it } from 'vitest';
import { roughnessOf } from '../../src/neural/roughness';

const itemsOf = (text) =>
  text.split(' ').map((word) => (/^\d$/.test(word) ? { slot: Number(word) } : { word }));
const facts = [{ subject: 0, predicate: '', words: ['operates', 'in'], isPhrase: true, object: 9 }];
const roughness = (text) => roughnessOf(itemsOf(text), text.includes('9') ? facts : []);

it.each([
  '0 is in 1 , 2 , has 3 floors , and was built in 4',
  '0 has 1 floors , a lift of 2 , and a roof of 3',
  '0 , which is in 1 , has 2 floors',
  '0 is in 1 , whose capital is 2',
  '0 is in 1 , and its owner is 2',
  '0 is in 1 and operates in 9',
])('finds no fault in “%s”', (text) => expect(roughness(text)).toBe(0));

it.each([
  '0 is in 1 , has 2 floors',
  '0 is in 1 , it has 2 floors',
  '0 has 1 floors , a lift of 2 , and has a roof of 3',
  '0 is in 1 and has 2 floors and was built in 3',
  "0 's owner is 1 and has 2 floors",
  '0 is in 1 and operates 9',
  "0 has 1 's floors",
  '0 is in 1 , and 0 has 2 floors',
])('finds a fault in “%s”', (text) => expect(roughness(text)).toBeGreaterThan(0));
