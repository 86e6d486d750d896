declare module 'wink-lexicon/src/lexicon.js' {
  const tags: Partial<Record<string, string[]>>;
  export default tags;
}
declare module 'wink-lexicon/src/wn-words.js' {
  const numbers: Partial<Record<string, number>>;
  export default numbers;
}
declare module 'wink-lexicon/src/wn-word-senses.js' {
  const senses: number[][];
  export default senses;
}
