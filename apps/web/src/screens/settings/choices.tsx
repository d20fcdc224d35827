import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { LANGUAGES } from '../../locales';
import {
  animationSpeed,
  fewerEffects,
  soundOn,
  symbolsOn,
  tapToPreview,
  themeChoice,
  toolsHidden,
  vibrationOn,
} from '../../platform/browser/preferences';
import { basicsOf, languageChoice } from '../../platform/i18n/language';
import { Choice, Switch } from '../../platform/ui/fields';
import { settingsText } from './text';

function chosenIn<Value>(setting: Signal<Value>): { value: Value; onChange: (to: Value) => void } {
  return { value: setting.value, onChange: (to) => (setting.value = to) };
}

function Toggle(props: { label: string; hint?: string; setting: Signal<boolean> }): VNode {
  const { value, onChange } = chosenIn(props.setting);
  return <Switch label={props.label} hint={props.hint} checked={value} onChange={onChange} />;
}

export function DisplaySettings(): VNode {
  const text = settingsText.value;
  return (
    <>
      <Choice
        label={text.language}
        options={['auto', ...LANGUAGES] as const}
        nameOf={(tag) =>
          tag === 'auto' ? (
            text.auto
          ) : (
            <span lang={tag} translate={false}>
              {basicsOf(tag).name}
            </span>
          )
        }
        {...chosenIn(languageChoice)}
      />
      <Choice
        label={text.theme}
        options={['auto', 'light', 'dark'] as const}
        nameOf={(theme) => text[theme]}
        {...chosenIn(themeChoice)}
      />
      <Choice
        label={text.animationSpeed}
        options={['slow', 'normal', 'fast'] as const}
        nameOf={(speed) => text[speed]}
        {...chosenIn(animationSpeed)}
      />
      <Toggle label={text.fewerEffects} hint={text.fewerEffectsHint} setting={fewerEffects} />
    </>
  );
}

export function PlaySettings(): VNode {
  const text = settingsText.value;
  return (
    <>
      <Toggle label={text.sound} setting={soundOn} />
      <Toggle
        label={text.vibration}
        hint={'vibrate' in navigator ? undefined : text.noVibration}
        setting={vibrationOn}
      />
      <Toggle label={text.symbols} hint={text.symbolsHint} setting={symbolsOn} />
      <Toggle label={text.tapToPreview} hint={text.tapToPreviewHint} setting={tapToPreview} />
      <Toggle label={text.noTools} hint={text.noToolsHint} setting={toolsHidden} />
    </>
  );
}
