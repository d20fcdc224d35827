/** One style: round strokes on a 24-unit square. */
export const ICONS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6 6 18',
  check: 'm5 13 5 5 9-11',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  first: 'M6 5v14M18 5l-7 7 7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  undo: 'M8 4 4 8l4 4M4 8h10a6 6 0 0 1 0 12H8',
  restart: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 13',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.5M12 19v.1',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  settings: 'M4 7h8m5 0h3M4 17h3m5 0h8M12 7a2.5 2.5 0 1 0 0-.1M7 17a2.5 2.5 0 1 0 0-.1',
  menu: 'M4 6h16M4 12h16M4 18h16',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8',
  chart: 'M4 4v16h16M8 15l4-5 3 2 5-6',
  person: 'M8 8a4 4 0 1 0 0-.1M4 21c0-8 16-8 16 0',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  download: 'M12 3v12m-4-4 4 4 4-4M5 20h14',
  star: 'm12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8z',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  flag: 'M5 21V4h13l-3 4.5 3 4.5H5',
  warning: 'M12 3 2 20h20zM12 10v4m0 3v.1',
  grid: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z',
} as const;

export type IconName = keyof typeof ICONS;
