import { DAY_MS, utcDate } from '@sixfold/api';
import type { VNode } from 'preact';
import { formatDate, formatRelative } from '../../platform/i18n/format';
import { Button } from '../../platform/ui/Button';
import { type BoundedPeriod, periodAfter, periodBefore } from './filters';
import { text } from './text';

const FORMATS: Record<BoundedPeriod, Intl.DateTimeFormatOptions> = {
  day: { dateStyle: 'long' },
  week: { dateStyle: 'medium' },
  month: { month: 'long', year: 'numeric' },
  year: { year: 'numeric' },
};

function nameOf(period: BoundedPeriod, date: string | undefined, today: string): string {
  if (date === undefined) return text.value.present[period];
  if (period === 'day' && date === periodBefore('day', today)) return formatRelative(-DAY_MS);
  const start = formatDate(Date.parse(date), { ...FORMATS[period], timeZone: 'UTC' });
  return period === 'week' ? text.value.weekOf(start) : start;
}

interface PeriodStepperProps {
  period: BoundedPeriod;
  date: string | undefined;
  onChange: (date: string | undefined) => void;
}

export function PeriodStepper({ period, date, onChange }: PeriodStepperProps): VNode {
  const today = utcDate(Date.now());
  return (
    <div class="period-stepper">
      <Button
        look="quiet"
        icon="back"
        label={text.value.earlier}
        onClick={() => onChange(periodBefore(period, date ?? today))}
      />
      <h2 aria-live="polite">{nameOf(period, date, today)}</h2>
      <Button
        look="quiet"
        icon="next"
        label={text.value.later}
        disabled={date === undefined}
        onClick={() => onChange(periodAfter(period, date ?? today, today))}
      />
    </div>
  );
}
