import { says, the } from './phrases';

says({
  '1,234,567.5': { cat: 'number', value: 1234567.5 },
  '1990': { cat: 'number', value: 1990, format: 'plain' },
  '01234': { cat: 'number', lex: '01234' },
  'Forty-two': { cat: 'number', value: 42, format: 'words' },
  'The twentieth day': the('day', {
    quantifier: { cat: 'number', value: 20, format: 'words', ordinal: true },
  }),
  '112th': { cat: 'number', value: 112, ordinal: true },
  '23rd': { cat: 'number', value: 23, ordinal: true },
  '-$1,200.50': { cat: 'number', value: -1200.5, currency: '$' },
  'EUR 5': { cat: 'number', value: 5, currency: 'EUR' },
  '12.5%': { cat: 'number', value: 12.5, percent: true },
  '0.00000012': { cat: 'number', value: 1.2e-7 },
  '1,000,000,000,000,000,000,000': { cat: 'number', value: 1e21 },
  '5 km': { cat: 'common', lex: 'km', quantifier: { cat: 'number', value: 5 } },
});
