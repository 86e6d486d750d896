import { readFileSync } from 'node:fs';

export const LIGHTHOUSE = readFileSync('examples/lighthouse.ttl', 'utf8');

export const PREFIXES = `@prefix : <http://ex.org/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
`;
