import { config } from 'zod';

// Before any schema is made: Zod would try `new Function`, which the Content-Security-Policy forbids.
config({ jitless: true });
