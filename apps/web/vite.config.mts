import { pageConfig } from '../../tools/page-config.mjs';

export default pageConfig('web');
