// The little of a browser that the online code needs. Import it before that code.
import 'fake-indexeddb/auto';
import { vi } from 'vitest';

vi.stubGlobal('document', Object.assign(new EventTarget(), { baseURI: 'http://127.0.0.1/games/' }));
vi.stubGlobal('location', new URL('http://127.0.0.1/games/'));
vi.stubGlobal('navigator', { onLine: true, languages: ['en'] });
