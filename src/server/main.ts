// The language server as a process of its own. Its arguments name the transport.
import { createConnection } from 'vscode-languageserver/node';
import { serve } from './server';

serve(createConnection(), { runIn: 'child-process' });
