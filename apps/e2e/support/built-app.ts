import path from 'node:path';

export const BUILT_APP = path.resolve(import.meta.dirname, '../../web/dist');
