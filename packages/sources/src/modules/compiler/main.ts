// The compiler has a process of its own, so that it neither stalls the server nor stays in its memory.
import { compileModule } from '@verbport/adapters-typescript';
import { isSetupError } from '@verbport/schema-core';
import { sendReply } from '../send-reply.js';

try {
  sendReply({ type: 'compiled', module: await compileModule(process.argv[2] as string) });
} catch (error) {
  if (!isSetupError(error)) throw error;
  sendReply({ type: 'unusable', message: error.message });
}
