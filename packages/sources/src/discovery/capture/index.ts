export { type Capture, type CaptureOptions, captureFramework, nodeOptionsFor } from './capture-framework.js';
