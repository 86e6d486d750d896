import { expect, it } from 'vitest';
import { tableOf } from '../../src/content/words/sorted-table';

it('finds each word of a sorted table, and no other', () => {
  const words = ['a', 'aa', 'ab', 'b', 'bee', 'zoo'];
  const table = tableOf(() => words.map((word, i) => `${word}\t[${i}]\n`).join(''));
  expect([...words, ...words].map((word) => table[word])).toEqual(
    [...words, ...words].map((_, i) => [i % 6]),
  );
  expect(['', 'A', 'ac', 'zz', 'constructor'].map((word) => table[word])).toEqual(Array(5).fill(undefined));
});

it('gives the same answers after so many searches that it has read the whole table', () => {
  const table = tableOf(() => 'bee\t[1]\nzoo\t[2]\n');
  expect(table.bee).toEqual([1]);
  for (let i = 0; i < 11_000; i++) expect(table[`word${i}`]).toBeUndefined();
  expect([table.bee, table.zoo, table.constructor]).toEqual([[1], [2], undefined]);
});
