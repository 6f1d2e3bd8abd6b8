import { button, el, emoji, numberField, toggle } from "./dom.js";
import { setScanning } from "./scan.js";

const storageKey = "glassbox-settings";

/** What this browser remembers. The pace is in seconds, and the volume and opacity are percentages. */
export const settings = { speech: true, volume: 100, opacity: 40, scanning: false, pace: 1.5, typing: false };
try {
  Object.assign(settings, JSON.parse(localStorage.getItem(storageKey) ?? "{}"));
} catch {
  // The browser forbids storage, so the settings last until a reload.
}

function apply() {
  document.documentElement.style.setProperty("--pattern", String(settings.opacity / 100));
  setScanning(settings.scanning ? 1000 * settings.pace : 0);
}

/** @param {Partial<typeof settings>} change */
export function changeSettings(change) {
  Object.assign(settings, change);
  if ("opacity" in change || "scanning" in change || "pace" in change) apply();
  try {
    localStorage.setItem(storageKey, JSON.stringify(settings));
  } catch {
    // As above.
  }
}

/**
 * Says something in the browser's own voice, if speech is on.
 * @param {string} text
 * @param {boolean} interrupt whatever is being said; otherwise it waits its turn
 */
export function speak(text, interrupt = true) {
  if (!settings.speech || !("speechSynthesis" in window)) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.volume = settings.volume / 100;
  if (interrupt) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** Adds the button and the overlay, which are outside any one page. */
export function offerSettings() {
  /** @param {Partial<typeof settings>} change */
  const changeVoice = (change) => {
    changeSettings(change);
    speak("Like this");
  };
  const overlay = el("dialog", { "aria-labelledby": "settings-title" });
  overlay.append(el("section", {},
    el("h2", { id: "settings-title" }, "Settings"),
    toggle("Speech", settings.speech, (speech) => changeVoice({ speech })),
    numberField({ key: "volume", name: "Volume, %", least: 0, most: 100, step: 10 }, settings.volume, (volume) => changeVoice({ volume })),
    numberField({ key: "opacity", name: "Background opacity, %", least: 0, most: 100, step: 10 }, settings.opacity, (opacity) => changeSettings({ opacity })),
    toggle("One switch", settings.scanning, (scanning) => changeSettings({ scanning })),
    el("p", { class: "muted small" }, "Rows light up in turn, then their buttons. The switch is Space, Enter, or a tap beside the buttons."),
    numberField({ key: "pace", name: "Seconds a step", least: 0.25, most: 10, step: 0.25 }, settings.pace, (pace) => changeSettings({ pace })),
    button("Done", () => overlay.close(), "primary"),
  ));
  document.body.append(el("button", { id: "Settings", "aria-label": "Settings", click: () => overlay.showModal() }, emoji(0x2699)), overlay);
  apply();
}
