export { type ApiOptions, ParlorApi } from './api';
export { type Connection, LiveConnection, type LiveOptions, type Watched } from './live-connection';
