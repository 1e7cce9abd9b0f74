import type { JSX } from "preact";
import { changeSettings, type Settings, useSettings } from "../services/settings.ts";
import { CloseFooter, Dialog } from "./dialog.tsx";

interface PickProps<K extends "speed" | "motion" | "textSize"> {
  readonly name: K;
  readonly label: string;
  readonly options: Readonly<Record<Settings[K], string>>;
}

function Pick<K extends "speed" | "motion" | "textSize">({ name, label, options }: PickProps<K>): JSX.Element {
  const current = useSettings()[name];
  return (
    <fieldset class="setting" aria-label={label}>
      <b>{label}</b>
      <div>
        {Object.entries<string>(options).map(([value, text]) => (
          <button
            key={value}
            type="button"
            class={`chip ${value === current ? "primary" : ""}`}
            aria-pressed={value === current}
            onClick={() => changeSettings({ [name]: value })}
          >
            {text}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

function Volume({ name, label }: { name: "music" | "effects"; label: string }): JSX.Element {
  const value = useSettings()[name];
  return (
    <label class="setting">
      <b>{label}</b>
      <div>
        <input
          type="range"
          step={5}
          value={value}
          onInput={({ currentTarget }) => changeSettings({ [name]: currentTarget.valueAsNumber })}
        />
        <span aria-hidden="true">{value === 0 ? "Off" : `${value}%`}</span>
      </div>
    </label>
  );
}

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Settings" class="settings" onClose={onClose}>
      <div class="scroller">
        <Pick
          name="speed"
          label="Animation speed"
          options={{ normal: "Normal", fast: "2×", faster: "4×", instant: "Instant" }}
        />
        <Pick name="motion" label="Motion" options={{ system: "As system", reduced: "Reduced", full: "Full" }} />
        <Pick name="textSize" label="Text size" options={{ normal: "Normal", large: "Large", largest: "Largest" }} />
        <Volume name="music" label="Music" />
        <Volume name="effects" label="Effects" />
        {matchMedia("(any-pointer: coarse)").matches && (
          <small>On an iPhone or iPad, Silent Mode also silences the game.</small>
        )}
      </div>
      <CloseFooter onClose={onClose} />
    </Dialog>
  );
}
