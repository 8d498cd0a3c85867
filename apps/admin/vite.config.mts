import { pageConfig } from '../../tools/page-config.mjs';

export default { ...pageConfig('admin'), base: '/admin/' };
