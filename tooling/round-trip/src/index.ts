export { checkRoundTrip, type RoundTripOptions, type Tally } from './check-round-trip.js';
export { AWKWARD_TEXTS, awkwardInputs } from './inputs.js';
export { arrivedAsSent, type Delivery, type Subject, sendInput, type Trip } from './trip.js';
