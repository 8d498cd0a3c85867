export default () => globalThis.stopSharedPostgres();
