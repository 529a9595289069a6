// The official conformance suite and the official inspector, against the built console.
import { checkConformance } from './conformance.js';
import { checkInspector } from './inspector.js';

const faults = [...(await checkConformance()), ...(await checkInspector())];
for (const fault of faults) console.error(fault);
process.exit(faults.length > 0 ? 1 : 0);
