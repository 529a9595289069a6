// The process that a Fig spec is loaded in. What the spec prints, or does to its process, cannot reach the server.
import { messageOf } from '@verbport/schema-core';
import { sendReply } from '../modules/send-reply.js';
import { readSpecFile } from './fig-file.js';

const [file = '', name = ''] = process.argv.slice(2);
try {
  sendReply({ type: 'spec', ...(await readSpecFile({ file, name })) });
} catch (error) {
  sendReply({ type: 'unusable', message: messageOf(error) });
}
