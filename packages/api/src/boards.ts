export const RANKED_MODES = ['endless', 'counted', 'survival', 'chrono', 'daily'] as const;
export type RankedMode = (typeof RANKED_MODES)[number];

export const MEASURES = ['points', 'combo'] as const;
export type Measure = (typeof MEASURES)[number];

export const TOOL_USES = ['without', 'with'] as const;
export type ToolUse = (typeof TOOL_USES)[number];
