export { type Capture, type CaptureOptions, captureFramework } from './capture-framework.js';
