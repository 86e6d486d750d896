import { packVsix } from './vsix';

console.log(packVsix());
