// A process that saves as a window does. Arguments: a data file, a name, and how many notes to add under that name.
import { Sidecar } from '../../src/store/sidecar';

const [data, name, count] = process.argv.slice(2);
for (let i = 0; i < Number(count); i++)
  new Sidecar(data).update((stored) => ({ ...stored, inserted: [...stored.inserted, `${name}${i}`] }));
