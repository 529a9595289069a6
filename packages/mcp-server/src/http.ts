export { createHttpHandler, type HttpHandler, type HttpHandlerOptions } from './http/handler.js';
export { type HttpOptions, type HttpServer, serveHttp } from './http/serve-http.js';
export type { Caller, Verifier } from './http/tokens.js';
