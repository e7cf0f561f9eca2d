import * as fc from 'fast-check';

// A fixed seed keeps CI repeatable; set SEED to explore other inputs.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2027) });
