import { config } from 'zod';

// The content security policy forbids eval, and zod tries it as soon as a schema is made unless it is told first.
config({ jitless: true });
