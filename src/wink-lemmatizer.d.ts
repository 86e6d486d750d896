declare module 'wink-lemmatizer' {
  const lemmatize: Record<'adjective' | 'noun' | 'verb', (word: string) => string>;
  export default lemmatize;
}
