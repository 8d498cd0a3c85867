export { type ApiOptions, ParlorApi } from './api';
export { type Connection, LiveConnection, type LiveOptions } from './live-connection';
