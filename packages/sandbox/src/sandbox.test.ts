import { testProfiles } from './testing/profile-suite.js';
import { backendHere } from './testing/real-sandbox.js';

testProfiles(await backendHere());
