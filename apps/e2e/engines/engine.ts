export interface Point {
  x: number;
  y: number;
}

export interface Finger {
  down(at: Point): Promise<unknown>;
  move(to: Point): Promise<unknown>;
  up(): Promise<unknown>;
}

/** One tab, as an engine's own protocol offers it. `page.ts` builds the rest on this. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  goBack(): Promise<unknown>;
  /** Resolves to the value of an expression, which may be a promise. */
  evaluate(expression: string): Promise<unknown>;
  resize(size: { width: number; height: number }): Promise<unknown>;
  hover(at: Point): Promise<unknown>;
  click(at: Point): Promise<unknown>;
  press(key: string): Promise<unknown>;
  finger: Finger;
  photograph(file: string): Promise<unknown>;
}

export interface Habits {
  reducedMotion: 'reduce' | 'no-preference';
  serviceWorkers: 'allow' | 'block';
}

/** A new, empty profile. Its pages are Playwright's or stand in for them, and have a `finger`. */
export interface Device {
  newPage(): Promise<unknown>;
  /** What the app has thrown. */
  faults: string[];
  close(): Promise<unknown>;
}

export interface Browser {
  newDevice(baseURL: string): Promise<Device>;
  close(): Promise<unknown>;
}

export interface Engine {
  isInstalled(): boolean;
  howToInstall: string;
  launch(habits: Habits): Promise<Browser>;
}

export const PHONE = { width: 390, height: 844 };
