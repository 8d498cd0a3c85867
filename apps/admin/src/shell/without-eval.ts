import { z } from 'zod';

// Zod otherwise tries `new Function`, which a strict Content-Security-Policy reports.
z.config({ jitless: true });
